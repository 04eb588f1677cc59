// Files, variables and the expansion of arguments. Control flow is in control.cpp.
#include "cmake/interpreter.h"

#include "base/paths.h"
#include "catalogue/catalogue.h"

namespace repogate::cmake {

const std::string& Call::operator[](size_t index) const {
    static const std::string none;
    return index < size() ? words[index] : none;
}

const std::string& Call::after(std::string_view keyword) const {
    return (*this)[static_cast<size_t>(std::find(words.begin(), words.end(), keyword) - words.begin()) + 1];
}

Interpreter::Interpreter(const Project& checked, const Definitions& definitions, bool allBranches)
    : project(checked), takesAllBranches(allBranches) {
    const Node defaults = catalogue("cmake.yaml");
    for (const Node& entry : defaults["variables"].items) variables.setCached(entry.key, {entry.text});
    for (const Node& entry : defaults["guesses"].items)
        variables.setCached(entry.key, {.value = entry.text, .isGuess = true});
    for (const auto& [name, value] : definitions) variables.setCached(name, {value});
    assign("CMAKE_SOURCE_DIR", std::string(sourceRoot));
    assign("CMAKE_BINARY_DIR", std::string(binaryRoot));
}

void Interpreter::runProject() {
    model.hasProject = true;
    for (const auto& [path, place] : project.config().cmake.include) {
        if (project.files().resolve(path).file == noFile) fail("{}: {} is not a tracked file", describe(place), path);
    }
    try {
        runDirectory("", std::string(binaryRoot));
    } catch (const ParseError& error) {
        model.isComplete = false;
        // A loop that ends only in one configuration is no fault of the project's.
        if (!takesAllBranches) project.files().recordUnreadable(site_.file, ParseError(site_.offset, error.what()));
    }
}

void Interpreter::runDirectory(const std::string& path, const std::string& binaryPath) {
    const FileId listFile = project.files().resolve(joinPath(path, "CMakeLists.txt")).file;
    if (listFile == noFile || (takesAllBranches && model.listFiles.contains(listFile))) return;
    const size_t parent = std::exchange(directory, model.directories.size());
    const bool isRoot = model.directories.empty();
    model.directories.push_back({path, isRoot ? npos : parent});
    if (!isRoot) {
        model.directories[directory].properties["LABELS"] = model.directories[parent].properties["LABELS"];
        variables.pushScope();
    }
    variables.set("CMAKE_CURRENT_SOURCE_DIR", {joinPath(sourceRoot, path)});
    variables.set("CMAKE_CURRENT_BINARY_DIR", {binaryPath});
    if (isRoot) {
        for (const auto& standIns : project.config().cmake.include)
            runFile(project.files().resolve(standIns.value).file);
    }
    runFile(listFile);
    model.directories[directory].enablesTesting = variables.find("CMAKE_TESTING_ENABLED") != nullptr;
    if (!isRoot) variables.popScope();
    directory = parent;
}

Script Interpreter::scriptOf(FileId file) {
    const auto [entry, isNew] = scripts_.try_emplace(file);
    if (!isNew) return entry->second;
    try {
        if (const auto text = project.files().text(file)) entry->second = parseScript(*text, file);
    } catch (const ParseError& error) {
        if (!supposing_) project.files().recordUnreadable(file, error);
    }
    model.isComplete = model.isComplete && entry->second != nullptr;
    return entry->second;
}

void Interpreter::runFile(FileId file) {
    const Script script = scriptOf(file);
    if (!script || (takesAllBranches && isAmong(script.get(), running_))) return;
    model.listFiles.insert(file);
    const std::string outerFile = valueOf("CMAKE_CURRENT_LIST_FILE");
    const auto enter = [&](const std::string& path) {
        variables.set("CMAKE_CURRENT_LIST_FILE", {path});
        variables.set("CMAKE_CURRENT_LIST_DIR", {std::string(folderOf(path))});
    };
    enter(joinPath(sourceRoot, project.files().path(file)));
    const size_t outerCalls = std::exchange(callDepth_, 0);
    const Site outerSite = site_;
    running_.push_back(script.get());
    runBody(script, {0, script->size()});
    running_.pop_back();
    flow_ = Flow::Next;
    site_ = outerSite;
    callDepth_ = outerCalls;
    enter(outerFile);
}

const std::string* Interpreter::find(std::string_view name) {
    static const std::string unknown = unknownValue();
    if (const Variable* variable = variables.find(name)) {
        readGuess_ = readGuess_ || variable->isGuess;
        return &variable->value;
    }
    // Besides _FOUND, a package sets whatever it likes under its own name.
    const bool isPackages =
        anyOf(Views{"_VERSION", "_DIR", "_DIRS", "_LIBRARY", "_LIBRARIES", "_EXECUTABLE", "_FOUND", "_PATH"},
              [&](std::string_view ending) { return !foundPackages.empty() && name.ends_with(ending); }) &&
        foundPackages.contains(lowered(name.substr(0, name.find('_'))));
    return isUnknown(name) || isPackages ? &unknown : nullptr;
}

std::string Interpreter::valueOf(std::string_view name) {
    const std::string* value = find(name);
    if (value == nullptr) return {};
    charge(value->size());
    return *value;
}

Variable Interpreter::result(std::string value) const {
    return {.value = std::move(value), .isGuess = readGuess_ || !condition_.empty()};
}

void Interpreter::appendTo(std::string_view name, std::string_view separator, std::string_view more) {
    Variable& variable = variables.edit(name);
    if (variable.value.size() + more.size() > limits::cmakeValueBytes) charge(variable.value.size() + more.size());
    variable.value.append(variable.value.empty() ? "" : separator).append(more);
    variable.isGuess = variable.isGuess || result("").isGuess;
}

void Interpreter::charge(size_t bytes) {
    if (bytes > limits::cmakeValueBytes)
        failAt(0, "a CMake value is over the limit of {} MiB", limits::cmakeValueBytes / limits::mebibyte);
    bytesHandled_ += bytes;
    if (bytesHandled_ > limits::cmakeTotalBytes)
        failAt(0, "CMake commands handle over {} MiB in all", limits::cmakeTotalBytes / limits::mebibyte);
}

const Regex* Interpreter::regex(const std::string& pattern) {
    constexpr size_t mostKept = 1000;
    constexpr size_t costOfCompiling = 2000;
    if (regexes_.size() > mostKept) regexes_.clear();
    const auto [entry, isNew] = regexes_.try_emplace(pattern);
    std::optional<Regex>& compiled = entry->second;
    if (isNew) {
        charge(costOfCompiling);
        Regex translated = translateRegex(pattern);
        if (translated.problem().empty()) compiled = std::move(translated);
    }
    return compiled ? &*compiled : nullptr;
}

void Interpreter::storeMatch(const Regex::Groups& groups) {
    const Strings values(groups.begin(), groups.end());
    size_t count = 0;
    for (size_t i = 0; i < 10; ++i) {
        const std::string name = formatted("CMAKE_MATCH_{}", i);
        const bool hasValue = i < values.size() && !values[i].empty();
        if (hasValue) count = i;
        if (hasValue || variables.find(name) != nullptr) assign(name, hasValue ? values[i] : "");
    }
    assign("CMAKE_MATCH_COUNT", std::to_string(count));
}

std::string Interpreter::expandText(std::string_view text) {
    struct Reference {
        size_t start;
        char kind;
    };
    std::string expanded;
    std::vector<Reference> open;
    for (size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (text[at] == '\\' && rest.size() > 1) {
            const char c = text[++at];
            if (c == ';') expanded += '\\';
            if (c != '\n') expanded += c == 'n' ? '\n' : c == 't' ? '\t' : c == 'r' ? '\r' : c;
        } else if (text[at] == '$' &&
                   (rest.starts_with("${") || rest.starts_with("$ENV{") || rest.starts_with("$CACHE{"))) {
            open.push_back({expanded.size(), rest[1]});
            at += rest.find('{');
        } else if (text[at] == '}' && !open.empty()) {
            const std::string name = expanded.substr(open.back().start);
            expanded.resize(open.back().start);
            const Variable* cached = open.back().kind == 'C' ? variables.findCached(name) : nullptr;
            const std::string* value = open.back().kind == '{' ? find(name)
                                       : cached != nullptr     ? &cached->value
                                                               : nullptr;
            if (open.back().kind == 'E') expanded += unknownMark;
            if (value != nullptr) expanded += *value;
            if (expanded.size() > limits::cmakeValueBytes) break;
            open.pop_back();
        } else {
            expanded += text[at];
        }
    }
    return expanded;
}

Strings Interpreter::split(std::string_view list, bool keepEmpty) {
    constexpr size_t costOfAnItem = sizeof(std::string);
    charge(costOfAnItem * countOf(list, [](char c) { return c == ';'; }));
    return splitList(list, keepEmpty);
}

Call Interpreter::expand(const Command& command) {
    readGuess_ = false;
    Call call;
    call.words.reserve(command.arguments.size());
    for (const Argument& argument : command.arguments) {
        const bool isLiteral = argument.kind == Argument::Kind::Bracket || argument.text.find_first_of("$\\") == npos;
        std::string text = isLiteral ? argument.text : expandText(argument.text);
        charge(text.size());
        if (argument.kind == Argument::Kind::Unquoted && contains(text, ';')) {
            for (std::string& item : split(text)) call.words.push_back(std::move(item));
        } else if (argument.kind != Argument::Kind::Unquoted || !text.empty()) {
            call.words.push_back(std::move(text));
        }
        call.isQuoted.resize(call.size(), argument.kind != Argument::Kind::Unquoted);
    }
    return call;
}

std::string Interpreter::absolutePath(std::string_view path) {
    if (path.starts_with(unknownMark)) return std::string(path);
    return joinPath("/", normalPath(joinPath(valueOf("CMAKE_CURRENT_SOURCE_DIR"), path)).value_or(""));
}

std::optional<std::string> Interpreter::projectPath(std::string_view path) {
    const std::string absolute = absolutePath(path);
    if (!isWithin(absolute, sourceRoot)) return std::nullopt;
    return absolute.substr(std::min(absolute.size(), sourceRoot.size() + 1));
}

FileId Interpreter::trackedFile(std::string_view path) {
    const auto inProject = projectPath(path);
    return inProject ? project.files().resolve(*inProject).file : noFile;
}

void Interpreter::noteSource(std::string_view word) {
    if (word.ends_with('>')) word = trimmed(word.substr(word.rfind(':') + 1), ">"); // $<$<...>:file.cpp>
    if (!isCompiledSource(word) || contains(word, '*')) return;
    if (const FileId file = trackedFile(word); file != noFile) {
        model.namedSources.try_emplace(file, supposing_ ? condition_ : "");
    } else if (isUnknown(word) || supposing_) {
        // In a branch that is only supposed, a folder that would be put before the name may never be.
        const std::string tail = isUnknown(word) ? replaced(escapedWildcards(absolutePath(word)), unknownValue(), "*")
                                                 : formatted("*/{}", escapedWildcards(word));
        model.namedPatterns.try_emplace(tail, supposing_ ? condition_ : "");
    }
}

Target* Interpreter::findTarget(std::string_view name) {
    if (const auto alias = aliases.find(name); alias != aliases.end()) name = alias->second;
    const auto found = model.targets.find(name);
    return found == model.targets.end() ? nullptr : &found->second;
}

} // namespace repogate::cmake

// Commands on paths, and those that read the snapshot. Any that would write does nothing.
#include "base/paths.h"
#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

std::string relativeTo(Interpreter& cmake, std::string_view folder, std::string_view path) {
    const std::string way = relativePath(cmake.absolutePath(folder).substr(1), cmake.absolutePath(path).substr(1));
    return way == "." ? "" : way;
}

Views globbed(Interpreter& cmake, const std::string& pattern, bool recurses) {
    const Snapshot& files = cmake.project.files();
    // In CMake `**` is no more than `*`.
    const std::string simple = replaced(pattern, "**", "*");
    const Glob glob(recurses ? joinPath(folderOf(simple), "**/").append(baseName(simple)) : simple);
    cmake.charge(std::min(limits::cmakeValueBytes, files.under(glob.fixedFolder()).size()));
    if (!recurses) return files.entriesMatching(glob);
    Views paths;
    for (const FileId id : files.matching(glob)) paths.push_back(files.path(id));
    return paths;
}

void globOperation(Interpreter& cmake, const Call& call) {
    const KeywordArguments parsed =
        parseKeywords(call.from(2), {"CONFIGURE_DEPENDS", "FOLLOW_SYMLINKS"}, {"RELATIVE", "LIST_DIRECTORIES"}, {});
    const bool dropsFolders = parsed.has("LIST_DIRECTORIES") && isFalseConstant(parsed.one("LIST_DIRECTORIES"));
    Strings found;
    for (const std::string& pattern : parsed.unparsed) {
        const auto inProject = cmake.projectPath(pattern);
        if (isUnknown(pattern)) found.push_back(unknownValue());
        if (!inProject) continue;
        for (const std::string_view path : globbed(cmake, *inProject, call[0] == "GLOB_RECURSE")) {
            if (dropsFolders && cmake.project.files().isFolder(path)) continue;
            const std::string absolute = joinPath(sourceRoot, path);
            cmake.noteSource(absolute);
            found.push_back(parsed.has("RELATIVE") ? relativeTo(cmake, parsed.one("RELATIVE"), absolute) : absolute);
        }
    }
    sortUnique(found);
    cmake.assign(call[1], joined(found, ";"));
}

void readOperation(Interpreter& cmake, const Call& call) {
    const FileId file = cmake.trackedFile(call[1]);
    std::string text;
    try {
        if (file == noFile || call.has("HEX")) return cmake.assign(call[2], unknownValue());
        cmake.project.files().readBytes(file, text);
    } catch (const Error&) {
        return cmake.assign(call[2], unknownValue());
    }
    cmake.charge(text.size());
    const auto number = [&](std::string_view keyword, int64_t fallback) {
        return static_cast<size_t>(parseInteger(call.after(keyword)).value_or(fallback));
    };
    if (call[0] == "READ")
        return cmake.assign(call[2], text.substr(std::min(number("OFFSET", 0), text.size()), number("LIMIT", -1)));
    const Regex* filter = call.has("REGEX") ? cmake.regex(call.after("REGEX")) : nullptr;
    const size_t most = number("LIMIT_COUNT", -1);
    Strings lines;
    for (const std::string_view line : splitLines(text)) {
        if (lines.size() < most && (filter == nullptr || filter->foundIn(line)))
            lines.push_back(replaced(line, ";", "\\;"));
    }
    cmake.assign(call[2], joined(lines, ";"));
}

void fileCommand(Interpreter& cmake, const Call& call) {
    const std::string& operation = call[0];
    if (operation.starts_with("GLOB")) return globOperation(cmake, call);
    if (operation == "READ" || operation == "STRINGS") return readOperation(cmake, call);
    if (operation == "RELATIVE_PATH")
        return cmake.assign(call[1],
                            anyOf(call.words, isUnknown) ? unknownValue() : relativeTo(cmake, call[2], call[3]));
    if (operation == "REAL_PATH")
        return cmake.assign(call[2], cmake.absolutePath(joinPath(call.after("BASE_DIRECTORY"), call[1])));
    if (operation.starts_with("TO_")) return cmake.assign(call[2], call[1]);
    if (operation.starts_with("SHA") || isAmong(operation, Views{"MD5", "SIZE", "TIMESTAMP", "READ_SYMLINK"}))
        cmake.assign(call[2], unknownValue());
    if (operation == "DOWNLOAD") cmake.assign(call.after("STATUS"), unknownValue());
}

// By get_filename_component()'s names for the parts.
std::string pathPart(std::string_view path, std::string_view part) {
    const std::string_view name = baseName(path);
    const size_t dot =
        std::min(part == "LAST_EXT" || part == "NAME_WLE" ? name.rfind('.') : name.find('.'), name.size());
    if (part == "NAME") return std::string(name);
    if (part.starts_with("NAME_W")) return std::string(name.substr(0, dot));
    if (part.ends_with("EXT")) return std::string(name.substr(dot));
    if (part == "DIRECTORY" || part == "PATH") return std::string(path.rfind('/') == 0 ? "/" : folderOf(path));
    return unknownValue();
}

void filenameComponent(Interpreter& cmake, const Call& call) {
    const bool isAbsolute = call[2] == "ABSOLUTE" || call[2] == "REALPATH";
    cmake.assign(call[0], isAbsolute ? cmake.absolutePath(joinPath(call.after("BASE_DIR"), call[1]))
                                     : pathPart(call[1], call[2]));
}

std::string changedPath(Interpreter& cmake, std::string path, const std::string& operation,
                        const KeywordArguments& parsed) {
    const std::string base = parsed.one("BASE_DIRECTORY");
    if (operation == "SET") return joined(parsed.unparsed, "");
    if (operation == "APPEND_STRING") return path + joined(parsed.unparsed, "");
    if (operation == "ABSOLUTE_PATH") return cmake.absolutePath(joinPath(base, path));
    if (operation == "RELATIVE_PATH") return relativeTo(cmake, base, path);
    if (operation == "NORMAL_PATH")
        return path.starts_with('/') ? cmake.absolutePath(path) : normalPath(path).value_or(path);
    if (operation == "REMOVE_EXTENSION" || operation == "REPLACE_EXTENSION") {
        path.resize(path.size() - pathPart(path, parsed.has("LAST_ONLY") ? "LAST_EXT" : "EXT").size());
        const std::string extension = joined(parsed.unparsed, "");
        return path.append(extension.empty() || extension[0] == '.' ? "" : ".").append(extension);
    }
    if (operation != "APPEND") return unknownValue();
    for (const std::string& part : parsed.unparsed) path = joinPath(path, part);
    return path;
}

void pathCommand(Interpreter& cmake, const Call& call) {
    const std::string& operation = call[0];
    const std::string path = cmake.valueOf(call[1]);
    if (operation == "GET") {
        const bool lastOnly = call.has("LAST_ONLY");
        const Properties names{{"FILENAME", "NAME"},
                               {"PARENT_PATH", "DIRECTORY"},
                               {"STEM", lastOnly ? "NAME_WLE" : "NAME_WE"},
                               {"EXTENSION", lastOnly ? "LAST_EXT" : "EXT"}};
        return cmake.assign(call.last(), pathPart(path, names.contains(call[2]) ? names.at(call[2]) : ""));
    }
    if (operation.starts_with("IS_") || operation.starts_with("HAS_") ||
        isAmong(operation, Views{"COMPARE", "CONVERT", "NATIVE_PATH", "HASH"})) {
        return cmake.assign(call.last(), unknownValue());
    }
    const KeywordArguments parsed =
        parseKeywords(call.from(2), {"NORMALIZE", "LAST_ONLY"}, {"OUTPUT_VARIABLE", "BASE_DIRECTORY"}, {});
    cmake.assign(parsed.has("OUTPUT_VARIABLE") ? parsed.one("OUTPUT_VARIABLE") : call[1],
                 changedPath(cmake, path, operation, parsed));
}

void sourceDirectory(Interpreter& cmake, const Call& call) {
    for (const std::string_view path :
         globbed(cmake, joinPath(cmake.projectPath(call[0]).value_or(unknownValue()), "*"), false)) {
        if (!isCompiledSource(path)) continue;
        cmake.appendTo(call[1], ";", joinPath(call[0], baseName(path)));
        cmake.noteSource(joinPath(sourceRoot, path));
    }
}

} // namespace

void addFileCommands(Builtins& builtins) {
    builtins.insert({{"file", fileCommand},
                     {"get_filename_component", filenameComponent},
                     {"cmake_path", pathCommand},
                     {"aux_source_directory", sourceDirectory}});
}

} // namespace repogate::cmake

// Blocks, loops, functions and macros.
#include "base/paths.h"
#include "cmake/interpreter.h"

namespace repogate::cmake {
namespace {

const Builtins& builtinTable() {
    static const Builtins table = [] {
        Builtins builtins;
        for (const auto add : {addVariableCommands, addListCommand, addStringCommand, addFileCommands,
                               addProjectCommands, addPropertyCommands, addTestCommands}) {
            add(builtins);
        }
        return builtins;
    }();
    return table;
}

std::string spelling(const Command& command) {
    constexpr size_t longestShown = 120;
    Views words;
    for (const Argument& argument : command.arguments) words.emplace_back(argument.text);
    return formatted("{}({})", command.name, joined(words, " ").substr(0, longestShown));
}

// `if(FALSE)` is how a block is commented out: no configuration takes it.
bool isNeverTrue(const Command& command) {
    return command.arguments.size() == 1 && !command.arguments[0].text.empty() &&
           isFalseConstant(command.arguments[0].text);
}

// The variables of a foreach(), and the values that each takes in turn.
struct Loop {
    Strings names;
    std::vector<Strings> columns;
};

Strings rangeOf(Interpreter& cmake, const Call& call) {
    const auto first = call.size() > 3 ? parseInteger(call[2]) : 0;
    const auto last = parseInteger(call[call.size() > 3 ? 3 : 2]);
    const auto given = call.size() > 4 ? parseInteger(call[4]) : 0;
    if (!first || !last || !given) return {unknownValue()};
    const auto bounded = [](int64_t number) { return std::clamp<int64_t>(number, INT32_MIN, INT32_MAX); };
    const int64_t step = *given != 0 ? bounded(*given) : *first > *last ? -1 : 1;
    const int64_t count = (bounded(*last) - bounded(*first)) / step + 1;
    if (count > static_cast<int64_t>(limits::cmakeCommands))
        failAt(0, "this loop runs over the limit of {} commands", limits::cmakeCommands);
    Strings values;
    for (int64_t i = 0; i < count; ++i) values.push_back(std::to_string(bounded(*first) + i * step));
    cmake.charge(values.size());
    return values;
}

Loop readLoop(Interpreter& cmake, const Call& call) {
    if (call[1] == "RANGE") return {{call[0]}, {rangeOf(cmake, call)}};
    const auto in = static_cast<size_t>(std::find(call.words.begin(), call.words.end(), "IN") - call.words.begin());
    if (call[in + 1] == "ZIP_LISTS") {
        Loop loop;
        for (const std::string& list : call.from(in + 2)) {
            loop.names.push_back(in == 1 ? formatted("{}_{}", call[0], loop.columns.size())
                                         : call[loop.columns.size()]);
            loop.columns.push_back(cmake.split(cmake.valueOf(list), true));
        }
        return loop;
    }
    Strings values;
    std::string_view mode = in == 1 ? "" : "ITEMS";
    for (const std::string& word : call.from(in == 1 ? 2 : 1)) {
        if (in == 1 && (word == "LISTS" || word == "ITEMS")) {
            mode = word;
        } else if (mode == "LISTS") {
            append(values, cmake.split(cmake.valueOf(word), true));
        } else {
            values.push_back(word);
        }
    }
    return {{call[0]}, {std::move(values)}};
}

Definitions namedArguments(const Strings& parameters, const Call& call) {
    Definitions named{{"ARGC", std::to_string(call.size())},
                      {"ARGV", joined(call.words, ";")},
                      {"ARGN", joined(call.from(parameters.size()), ";")}};
    for (size_t i = 0; i < call.size(); ++i) named[formatted("ARGV{}", i)] = call[i];
    for (size_t i = 0; i < parameters.size(); ++i) named[parameters[i]] = call[i];
    return named;
}

std::string substituted(Interpreter& cmake, std::string_view text, const Definitions& named) {
    std::string result;
    size_t done = 0;
    for (size_t open = text.find("${"); open != npos; open = text.find("${", open + 2)) {
        const size_t close = text.find_first_of("{}", open + 2);
        const auto value =
            charAt(text, close) == '}' ? named.find(std::string(Span{open + 2, close}.of(text))) : named.end();
        if (value == named.end()) continue;
        cmake.charge(value->second.size());
        result.append(Span{done, open}.of(text)).append(value->second);
        done = close + 1;
    }
    return result.append(text.substr(done));
}

} // namespace

// Counts one level of blocks or calls for as long as it lives, so that the stack cannot overflow.
class Interpreter::Nested {
public:
    explicit Nested(Interpreter& cmake) : cmake_(cmake) {
        if (++cmake.depth_ > 8 * limits::nesting || cmake.running_.size() > limits::nesting) {
            failAt(0, "CMake calls are nested more than {} levels deep", limits::nesting);
        }
        // Supposing every branch can multiply the work, and is only an aid.
        const size_t most = cmake.takesAllBranches ? limits::cmakeCommands / 10 : limits::cmakeCommands;
        if (cmake.commandsRun_ > most) failAt(0, "CMake evaluation runs over the limit of {} commands", most);
    }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --cmake_.depth_; }

private:
    Interpreter& cmake_;
};

void Interpreter::runBlock(const Script& script, Span range) {
    commandsRun_ += range.size() == 0 ? 1 : 0;
    const Nested nested(*this);
    for (size_t at = range.begin; at < range.end && flow_ == Flow::Next; ++at) {
        const Command& command = (*script)[at];
        const std::string& name = command.name;
        ++commandsRun_;
        if (callDepth_ == 0) site_ = {command.file, command.offset};
        if (name == "if") {
            at = runIf(script, at);
        } else if (command.blockLength == 0) {
            invoke(name, expand(command));
        } else {
            const Span body{at + 1, at + command.blockLength};
            if (name == "foreach") runForeach(script, body, expand(command));
            if (name == "while") runWhile(script, at);
            if (name == "block") runScoped(script, body, expand(command));
            if (name == "function" || name == "macro") define(script, at, expand(command));
            at = body.end;
        }
    }
}

void Interpreter::runBody(const Script& script, Span range) {
    std::string outer = condition_;
    const bool wasSupposing = supposing_;
    runBlock(script, range);
    condition_ = std::move(outer);
    supposing_ = wasSupposing;
}

void Interpreter::runBranch(const Script& script, size_t at, const std::string& condition, bool isSupposed) {
    const Span body{at + 1, at + (*script)[at].blockLength};
    if (condition.empty()) return runBlock(script, body);
    std::string outer = std::exchange(condition_, condition);
    const bool wasSupposing = std::exchange(supposing_, supposing_ || isSupposed);
    runBlock(script, body);
    supposing_ = wasSupposing;
    condition_ = std::move(outer);
}

size_t Interpreter::runIf(const Script& script, size_t at) {
    size_t taken = npos;
    Truth truth = Truth::False;
    std::string doubt;
    std::vector<size_t> untaken;
    const size_t first = at;
    for (; (*script)[at].name != "endif"; at += (*script)[at].blockLength) {
        const Command& branch = (*script)[at];
        if (taken == npos) {
            readGuess_ = false;
            truth = branch.name == "else" ? Truth::True : evaluateCondition(*this, expand(branch));
            if (truth == Truth::Unknown || readGuess_) doubt = spelling(branch);
            if (truth != Truth::False) taken = at;
        }
        if (taken != at && !isNeverTrue(branch)) untaken.push_back(at);
    }
    // Those not taken run first, so that what the taken one sets is what stays.
    for (const size_t branch : untaken) {
        const Command& command = (*script)[branch];
        if (takesAllBranches) {
            runBranch(script, branch,
                      command.name == "else" ? "else() of " + spelling((*script)[first]) : spelling(command), true);
            flow_ = Flow::Next;
        } else if (model.untakenConditions.size() < limits::nesting) {
            model.untakenConditions.push_back({{command.file, command.offset}, spelling(command)});
        }
    }
    if (taken == npos) return at;
    runBranch(script, taken, doubt, false);
    // An early exit that is not certain must not hide the tests after it.
    const bool isGuard = (*script)[taken].name != "else" && (flow_ == Flow::Return || flow_ == Flow::Continue);
    if (isGuard && (takesAllBranches || truth == Truth::Unknown)) {
        flow_ = Flow::Next;
        condition_ = "else() of " + spelling((*script)[taken]);
        supposing_ = supposing_ || truth != Truth::Unknown;
    } else if (isGuard && model.untakenConditions.size() < limits::nesting) {
        model.untakenConditions.push_back(
            {{(*script)[taken].file, (*script)[taken].offset}, spelling((*script)[taken])});
    }
    return at;
}

bool Interpreter::continuesLoop() {
    if (flow_ == Flow::Return) return false;
    return std::exchange(flow_, Flow::Next) != Flow::Break;
}

void Interpreter::runForeach(const Script& script, Span body, const Call& call) {
    const Loop loop = readLoop(*this, call);
    const bool isGuess = readGuess_;
    std::vector<Variable> before;
    size_t rounds = 0;
    for (size_t i = 0; i < loop.names.size(); ++i) {
        const Variable* old = variables.findNormal(loop.names[i]);
        before.push_back(old != nullptr ? *old : Variable{.isSet = false});
        rounds = std::max(rounds, loop.columns[i].size());
    }
    const std::string outer = condition_;
    if (isGuess && outer.empty()) condition_ = formatted("foreach({} ...)", call[0]);
    for (size_t round = 0; round < rounds; ++round) {
        for (size_t i = 0; i < loop.names.size(); ++i) {
            const bool hasValue = round < loop.columns[i].size();
            variables.set(loop.names[i], {hasValue ? loop.columns[i][round] : "", hasValue, isGuess});
        }
        runBody(script, body);
        if (!continuesLoop()) break;
    }
    condition_ = outer;
    for (size_t i = 0; i < loop.names.size(); ++i) variables.set(loop.names[i], std::move(before[i]));
}

void Interpreter::runWhile(const Script& script, size_t at) {
    constexpr size_t mostSupposedRounds = 64;
    for (size_t round = 0; !takesAllBranches || round < mostSupposedRounds; ++round) {
        const Truth truth = evaluateCondition(*this, expand((*script)[at]));
        if (truth == Truth::False) break;
        runBranch(script, at, truth == Truth::Unknown ? spelling((*script)[at]) : "", false);
        if (!continuesLoop() || truth == Truth::Unknown) break;
    }
}

void Interpreter::propagate(std::span<const std::string> names) {
    for (const std::string& name : names) {
        const Variable* variable = variables.findNormal(name);
        variables.setInParent(name, variable != nullptr ? *variable : Variable{.isSet = false});
    }
}

void Interpreter::runScoped(const Script& script, Span body, const Call& call) {
    const KeywordArguments parsed = parseKeywords(call.words, {}, {}, {"SCOPE_FOR", "PROPAGATE"});
    if (parsed.has("SCOPE_FOR") && !isAmong("VARIABLES", parsed.list("SCOPE_FOR"))) return runBlock(script, body);
    variables.pushScope();
    runBlock(script, body);
    propagate(parsed.list("PROPAGATE"));
    variables.popScope();
}

void Interpreter::define(const Script& script, size_t at, const Call& call) {
    const Command& command = (*script)[at];
    const std::string name = lowered(call[0]);
    if (supposing_ && definitions_.contains(name)) return;
    // What a definition replaces stays callable with `_` before its name.
    if (const auto old = definitions_.find(name); old != definitions_.end()) {
        const auto replacedDefinition = old->second;
        definitions_['_' + name] = replacedDefinition;
    }
    definitions_[name] = std::make_shared<const Definition>(Definition{script,
                                                                       {at + 1, at + command.blockLength},
                                                                       {call.from(1).begin(), call.from(1).end()},
                                                                       command.name == "macro"});
}

void Interpreter::callFunction(const Definition& function, const Call& call) {
    const bool isGuess = readGuess_;
    variables.pushScope();
    for (auto& [name, value] : namedArguments(function.parameters, call))
        variables.set(name, {std::move(value), true, isGuess});
    const std::string file = joinPath(sourceRoot, project.files().path((*function.script)[function.body.end].file));
    variables.set("CMAKE_CURRENT_FUNCTION_LIST_DIR", {std::string(folderOf(file))});
    runBody(function.script, function.body);
    flow_ = Flow::Next;
    variables.popScope();
}

// A macro's parameters are not variables: they are replaced in its text.
void Interpreter::callMacro(const Definition& macro, const Call& call) {
    const Definitions named = namedArguments(macro.parameters, call);
    const auto start = macro.script->begin();
    std::vector<Command> body(start + static_cast<ptrdiff_t>(macro.body.begin),
                              start + static_cast<ptrdiff_t>(macro.body.end));
    charge(std::min(limits::cmakeValueBytes, body.size() * sizeof(Command)));
    for (Command& command : body) {
        for (Argument& argument : command.arguments) {
            if (argument.kind != Argument::Kind::Bracket) argument.text = substituted(*this, argument.text, named);
        }
    }
    runBlock(std::make_shared<const std::vector<Command>>(std::move(body)), {0, macro.body.size()});
}

void Interpreter::runCode(std::string_view code) {
    std::vector<Command> commands;
    try {
        commands = *parseScript(code, site_.file);
    } catch (const ParseError&) {
        if (!isUnknown(code)) throw;
    }
    for (Command& command : commands) command.offset = site_.offset;
    const size_t count = commands.size();
    runBlock(std::make_shared<const std::vector<Command>>(std::move(commands)), {0, count});
}

void Interpreter::jump(const std::string& name, const Call& call) {
    if (name == "return" && call[0] == "PROPAGATE") propagate(call.from(1));
    flow_ = name == "return" ? Flow::Return : name == "break" ? Flow::Break : Flow::Continue;
}

bool Interpreter::hasCommand(const std::string& name) const {
    return definitions_.contains(name) || builtinTable().contains(name);
}

void Interpreter::invoke(const std::string& name, const Call& call) {
    for (const std::string& word : call.words) noteSource(word);
    if (const auto found = definitions_.find(name); found != definitions_.end()) {
        const std::shared_ptr<const Definition> definition = found->second;
        if (takesAllBranches && isAmong(definition.get(), running_)) return;
        running_.push_back(definition.get());
        ++callDepth_;
        if (definition->isMacro) {
            callMacro(*definition, call);
        } else {
            callFunction(*definition, call);
        }
        --callDepth_;
        running_.pop_back();
        return;
    }
    const auto builtin = builtinTable().find(std::string_view(name).substr(name.starts_with('_') ? 1 : 0));
    if (builtin != builtinTable().end()) {
        const Nested nested(*this);
        builtin->second(*this, call);
    } else if (name == "return" || name == "break" || name == "continue") {
        jump(name, call);
    } else {
        callUnknownCommand(*this, name, call);
    }
}

} // namespace repogate::cmake

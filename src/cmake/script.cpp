#include "cmake/script.h"

#include "base/error.h"
#include "base/limits.h"

namespace repogate::cmake {
namespace {

class ScriptParser {
public:
    ScriptParser(std::string_view text, uint32_t file) : text_(text), file_(file) {}

    std::vector<Command> parse() {
        std::vector<Command> commands;
        for (skipBlanks(); at_ < text_.size(); skipBlanks()) commands.push_back(readCommand());
        return commands;
    }

private:
    // `[[...]]` or `[=[...]=]`, if one starts here.
    std::optional<std::string_view> readBracketed() {
        const size_t inner = text_.find_first_not_of('=', at_ + 1);
        if (charAt(text_, at_) != '[' || charAt(text_, inner) != '[') return std::nullopt;
        const std::string close = std::string("]").append(inner - at_ - 1, '=').append("]");
        const size_t end = findText(text_, close, inner);
        if (end == npos) failAt(at_, "this bracket is never closed");
        std::string_view content = Span{inner + 1, end}.of(text_);
        content.remove_prefix(content.starts_with("\r\n") ? 2 : content.starts_with('\n') ? 1 : 0);
        at_ = end + close.size();
        return content;
    }

    void skipBlanks() {
        for (at_ = skipSpace(text_, at_); charAt(text_, at_) == '#'; at_ = skipSpace(text_, at_)) {
            ++at_;
            if (!readBracketed()) at_ = lineEnd(text_, at_);
        }
    }

    void skipQuoted() {
        const size_t open = at_;
        for (++at_; at_ < text_.size() && text_[at_] != '"';) at_ += text_[at_] == '\\' ? 2 : 1;
        if (at_++ >= text_.size()) failAt(open, "this quote is never closed");
    }

    Argument readArgument() {
        const size_t start = at_;
        if (const auto content = readBracketed()) return {std::string(*content), Argument::Kind::Bracket};
        if (text_[at_] == '"') {
            skipQuoted();
            return {replaced(Span{start + 1, at_ - 1}.of(text_), "\r\n", "\n"), Argument::Kind::Quoted};
        }
        while (at_ < text_.size() && !isSpace(text_[at_]) && !contains("()#", text_[at_])) {
            if (text_[at_] == '"') {
                skipQuoted(); // as in -DNAME="a b"
            } else if (text_.substr(at_, 2) == "$(" && charAt(text_, wordEnd(text_, at_ + 2)) == ')') {
                at_ = wordEnd(text_, at_ + 2) + 1;
            } else {
                at_ = std::min(text_.size(), at_ + (text_[at_] == '\\' ? 2 : 1));
            }
        }
        return {std::string(Span{start, at_}.of(text_))};
    }

    Command readCommand() {
        const size_t start = at_;
        Command command{lowered(Span{start, wordEnd(text_, start)}.of(text_)), {}, file_, static_cast<uint32_t>(start)};
        at_ = skipSpace(text_, wordEnd(text_, start));
        if (command.name.empty() || charAt(text_, at_++) != '(') failAt(start, "not valid CMake: expected a command");
        for (size_t depth = 1;;) {
            skipBlanks();
            if (at_ >= text_.size()) failAt(start, "this command's bracket is never closed");
            if (text_[at_] != '(' && text_[at_] != ')') {
                command.arguments.push_back(readArgument());
                continue;
            }
            depth = text_[at_++] == '(' ? depth + 1 : depth - 1;
            if (depth == 0) return command;
            if (depth > limits::nesting) failAt(at_, "nested more than {} levels deep", limits::nesting);
            command.arguments.push_back({std::string(1, text_[at_ - 1])});
        }
    }

    std::string_view text_;
    uint32_t file_;
    size_t at_ = 0;
};

void linkBlocks(std::vector<Command>& commands) {
    static const Views openers{"if", "foreach", "while", "function", "macro", "block"};
    const auto isBranch = [](std::string_view name) { return name == "else" || name == "elseif"; };
    std::vector<size_t> open;
    for (size_t i = 0; i < commands.size(); ++i) {
        const std::string_view name = commands[i].name;
        if (isBranch(name) || (name.starts_with("end") && isAmong(name.substr(3), openers))) {
            const std::string_view opener = open.empty() ? std::string_view() : commands[open.back()].name;
            if ((isBranch(opener) ? "if" : opener) != (isBranch(name) ? "if" : name.substr(3))) {
                failAt(commands[i].offset, "not valid CMake: this {}() closes no matching block", name);
            }
            commands[open.back()].blockLength = static_cast<uint32_t>(i - open.back());
            open.pop_back();
        }
        if (isBranch(name) || isAmong(name, openers)) open.push_back(i);
        if (open.size() > limits::nesting)
            failAt(commands[i].offset, "nested more than {} levels deep", limits::nesting);
    }
    if (!open.empty())
        failAt(commands[open.back()].offset, "not valid CMake: this {}() is never ended", commands[open.back()].name);
}

} // namespace

Script parseScript(std::string_view text, uint32_t file) {
    std::vector<Command> commands = ScriptParser(text, file).parse();
    linkBlocks(commands);
    return std::make_shared<const std::vector<Command>>(std::move(commands));
}

} // namespace repogate::cmake

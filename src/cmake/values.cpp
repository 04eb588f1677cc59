#include "cmake/values.h"

#include "base/limits.h"

#include <array>
#include <charconv>

namespace repogate::cmake {
namespace {

// Unsigned, so that overflow wraps as it does in CMake.
class MathParser {
public:
    explicit MathParser(std::string_view text) : text_(text) {}

    std::optional<int64_t> parse() {
        const uint64_t value = binary(0);
        if (failed_ || skipSpace(text_, at_) != text_.size()) return std::nullopt;
        return static_cast<int64_t>(value);
    }

private:
    bool take(char c) {
        at_ = skipSpace(text_, at_);
        if (charAt(text_, at_) != c) return false;
        at_ += c == '<' || c == '>' ? 2 : 1;
        return true;
    }

    uint64_t apply(char operation, uint64_t a, uint64_t b) {
        const auto left = static_cast<int64_t>(a);
        const auto right = static_cast<int64_t>(b);
        switch (operation) {
        case '|': return a | b;
        case '^': return a ^ b;
        case '&': return a & b;
        case '<': return a << (b & 63U);
        case '>': return static_cast<uint64_t>(left >> (b & 63U));
        case '+': return a + b;
        case '-': return a - b;
        case '*': return a * b;
        default:
            failed_ = failed_ || right == 0 || (left == INT64_MIN && right == -1);
            return failed_ ? 0 : static_cast<uint64_t>(operation == '/' ? left / right : left % right);
        }
    }

    uint64_t binary(size_t level) {
        constexpr std::array<std::string_view, 6> operators{"|", "^", "&", "<>", "+-", "*/%"};
        if (level == operators.size()) return unary();
        uint64_t value = binary(level + 1);
        for (char next = 0; contains(operators[level], next = charAt(text_, skipSpace(text_, at_))) && take(next);) {
            value = apply(next, value, binary(level + 1));
        }
        return value;
    }

    uint64_t unary() {
        failed_ = failed_ || ++depth_ > limits::nesting;
        uint64_t value = 0;
        if (failed_) {
            at_ = text_.size();
        } else if (take('-')) {
            value = 0 - unary();
        } else if (take('~')) {
            value = ~unary();
        } else if (take('+')) {
            value = unary();
        } else if (take('(')) {
            value = binary(0);
            failed_ = failed_ || !take(')');
        } else {
            const bool isHex = equalIgnoringCase(text_.substr(at_, 2), "0x");
            const auto [end, error] = std::from_chars(text_.data() + at_ + (isHex ? 2 : 0), text_.data() + text_.size(),
                                                      value, isHex ? 16 : 10);
            failed_ = error != std::errc{};
            at_ = static_cast<size_t>(end - text_.data());
        }
        --depth_;
        return value;
    }

    std::string_view text_;
    size_t at_ = 0;
    size_t depth_ = 0;
    bool failed_ = false;
};

bool isOneOf(std::string_view value, std::initializer_list<std::string_view> words) {
    return anyOf(words, [&](std::string_view word) { return equalIgnoringCase(value, word); });
}

} // namespace

std::string shown(std::string_view value) { return replaced(value, unknownValue(), "?"); }

Strings splitList(std::string_view list, bool keepEmpty) {
    Strings items;
    if (list.empty()) return items;
    std::string item;
    ptrdiff_t depth = 0;
    for (size_t at = 0; at <= list.size(); ++at) {
        if (at == list.size() || (list[at] == ';' && depth == 0)) {
            if (keepEmpty || !item.empty()) items.push_back(std::move(item));
            item.clear();
            continue;
        }
        depth += list[at] == '[' ? 1 : list[at] == ']' ? -1 : 0;
        if (list[at] == '\\' && charAt(list, at + 1) == ';') ++at;
        item += list[at];
    }
    return items;
}

bool isTrueConstant(std::string_view value) { return isOneOf(value, {"1", "on", "yes", "true", "y"}); }

bool isFalseConstant(std::string_view value) {
    return isOneOf(value, {"", "0", "off", "no", "false", "n", "ignore"}) || value == "NOTFOUND" ||
           value.ends_with("-NOTFOUND");
}

Regex translateRegex(std::string_view pattern) {
    std::string translated = "(?s)";
    for (size_t at = 0; at < pattern.size(); ++at) {
        const char c = pattern[at];
        const size_t first = at + (charAt(pattern, at + 1) == '^' ? 2 : 1);
        const size_t close = c == '[' ? pattern.find(']', first + 1) : npos;
        if (close != npos) {
            translated += Span{at, first}.of(pattern);
            for (const char member : Span{first, close}.of(pattern))
                translated.append(contains("\\[]", member) ? "\\" : "").append(1, member);
            translated += ']';
            at = close;
        } else if (c == '\\' && at + 1 < pattern.size()) {
            translated += Regex::quoted(pattern.substr(++at, 1));
        } else {
            translated.append(c == '{' || c == '}' ? "\\" : "").append(1, c);
        }
    }
    return Regex(translated);
}

std::optional<int64_t> evaluateMath(std::string_view expression) { return MathParser(expression).parse(); }

const Strings& KeywordArguments::list(std::string_view keyword) const {
    static const Strings none;
    const auto found = values.find(keyword);
    return found == values.end() ? none : found->second;
}

KeywordArguments parseKeywords(std::span<const std::string> arguments, const Strings& flags, const Strings& single,
                               const Strings& multiple) {
    KeywordArguments parsed;
    Strings* destination = &parsed.unparsed;
    std::string_view keyword;
    bool awaitsValue = false;
    for (const std::string& argument : arguments) {
        const bool isFlag = isAmong(argument, flags);
        if (isFlag || isAmong(argument, single) || isAmong(argument, multiple)) {
            if (awaitsValue) parsed.missingValues.emplace_back(keyword);
            Strings& values = parsed.values[argument];
            destination = isFlag ? &parsed.unparsed : &values;
            keyword = argument;
            awaitsValue = !isFlag;
            continue;
        }
        destination->push_back(argument);
        awaitsValue = false;
        if (isAmong(keyword, single)) destination = &parsed.unparsed;
    }
    if (awaitsValue) parsed.missingValues.emplace_back(keyword);
    sortUnique(parsed.missingValues);
    return parsed;
}

} // namespace repogate::cmake

#pragma once

#include "base/text.h"

namespace repogate {

// An entry of catalogues/languages.yaml.
struct Language {
    struct Token {
        enum class Form : uint8_t {
            Plain,
            Continued,
            Command,
            Word,
            Character,
            CppRaw,
            RustRaw,
            Verbatim,
            Regex,
            Template,
            Escape
        };
        std::string open;
        std::string close;
        Form form = Form::Plain;
        bool isComment = false;
        bool isRaw = false;
        bool isMultiline = false;
        bool nests = false;
        bool documents = false;
    };
    std::string name;
    std::vector<Token> tokens;
    std::string firstCharacters;
    bool hasPreprocessor = false;
    bool isIndented = false;
};

const std::vector<Language>& allLanguages();
// By its extension; null when unknown.
const Language* languageOf(std::string_view path);

// A source file with its comments and strings told from its code.
class Source {
public:
    // What stands in `code` for each byte inside a string.
    static constexpr char filler = '\x01';

    // The text must outlive this object.
    Source(std::string_view text, const Language& language);

    std::string_view text;
    const Language& language;
    // As long as the text, with comments blank and each string as `"`, filler, `"`.
    std::string code;
    std::vector<Span> comments; // and documentation strings

    // The bracket that closes the one at `open`, or the end. Throws ParseError when brackets nest beyond reason.
    [[nodiscard]] size_t closing(size_t open) const;
    // The trimmed arguments between a pair of brackets.
    [[nodiscard]] std::vector<Span> arguments(size_t open, size_t close) const;
    // Just past the string that starts at `quote`.
    [[nodiscard]] size_t stringEnd(size_t quote) const;
    // The value of the string literals, side by side or joined by `+`, that start the span, which is moved past them.
    [[nodiscard]] std::optional<std::string> takeLiterals(Span& span) const;
    [[nodiscard]] std::string withoutComments(Span span) const;

private:
    mutable size_t bytesSearched_ = 0;
};

} // namespace repogate

#include "formats/escape.h"

#include "base/format.h"
#include "base/text.h"
#include "base/unicode.h"

#include <charconv>

namespace repogate {

std::string markupEscaped(std::string_view text) {
    std::string escaped;
    // U+FFFE and U+FFFF are valid UTF-8 but not valid XML.
    for (const char c : replaced(replaced(printable(text), "\xEF\xBF\xBE", "?"), "\xEF\xBF\xBF", "?")) {
        switch (c) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        default: escaped += c;
        }
    }
    return escaped;
}

std::string markdownEscaped(std::string_view text) {
    const std::string plain = printable(text);
    std::string escaped;
    for (size_t i = 0; i < plain.size(); ++i) {
        const bool isInsideWord = i > 0 && i + 1 < plain.size() && isAlnum(plain[i - 1]) && isAlnum(plain[i + 1]);
        if (contains("\\`*[]<>|&~", plain[i]) || (plain[i] == '_' && !isInsideWord)) escaped += '\\';
        escaped += plain[i];
    }
    return escaped;
}

std::string percentEncoded(std::string_view path) {
    std::string encoded;
    for (const char c : path) {
        if (isAlnum(c) || contains("/-._~", c)) {
            encoded += c;
        } else {
            encoded += formatted("%{:02X}", static_cast<unsigned char>(c));
        }
    }
    return encoded;
}

std::string percentDecoded(std::string_view text) {
    if (!contains(text, '%')) return std::string(text);
    std::string decoded;
    for (size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        const bool isEscape =
            text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : text[at];
        if (isEscape) at += 2;
    }
    return decoded;
}

std::string backslashUnescaped(std::string_view text) {
    constexpr std::string_view letters = "abfnrtv";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v";
    std::string result;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            result += text[at];
            continue;
        }
        const char kind = text[++at];
        const bool isOctal = kind >= '0' && kind <= '7';
        const size_t mostDigits = isOctal ? 3 : kind == 'x' ? 2 : kind == 'u' ? 4 : kind == 'U' ? 8 : 0;
        const std::string_view digits = text.substr(isOctal ? at : at + 1, mostDigits);
        uint32_t number = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), number, isOctal ? 8 : 16).ptr;
        if (end != digits.data()) {
            if (isOctal || kind == 'x') {
                result += static_cast<char>(number);
            } else {
                appendCharacter(result, number);
            }
            at = static_cast<size_t>(end - text.data()) - 1;
        } else if (kind == '\r' || kind == '\n') {
            at += kind == '\r' ? 1 : 0;
        } else {
            result += contains(letters, kind) ? meanings[letters.find(kind)] : kind;
        }
    }
    return result;
}

} // namespace repogate

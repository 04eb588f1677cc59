#include "base/unicode.h"

#include "base/error.h"
#include "base/text.h"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <filesystem>

namespace repogate {
namespace {

utf8proc_category_t categoryOf(char32_t character) { return utf8proc_category(static_cast<int32_t>(character)); }

std::string fromUtf16(std::string_view bytes) {
    const size_t high = bytes[0] == '\xFE' ? 0 : 1;
    const auto byteAt = [&](size_t at) { return static_cast<unsigned>(static_cast<unsigned char>(bytes[at])); };
    std::u16string units;
    for (size_t at = 2; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(byteAt(at + high) << 8U | byteAt(at + 1 - high));
    }
    try {
        // The standard library's one conversion that is neither deprecated nor bound to a locale.
        return std::filesystem::path(units).string();
    } catch (const std::system_error&) {
        fail("it is not valid UTF-16");
    }
}

} // namespace

bool isUtf16(std::string_view bytes) { return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"); }

bool endsLinesInCr(std::string_view bytes) { return !contains(bytes, '\n') && contains(bytes, '\r'); }

void decodeText(std::string& bytes) {
    if (isUtf16(bytes)) bytes = fromUtf16(bytes);
    if (bytes.starts_with(utf8Bom)) bytes.erase(0, utf8Bom.size());
    if (contains(bytes, '\0')) fail("it has NUL bytes, so it is neither UTF-8 nor UTF-16 with a BOM");
    if (endsLinesInCr(bytes)) std::replace(bytes.begin(), bytes.end(), '\r', '\n');
}

char32_t nextCharacter(std::string_view text, size_t& at) {
    if (isAscii(text[at])) return static_cast<char32_t>(text[at++]);
    int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const uint8_t*>(text.data() + at),
                                         static_cast<utf8proc_ssize_t>(text.size() - at), &character);
    at += length > 0 ? static_cast<size_t>(length) : 1;
    return length > 0 ? static_cast<char32_t>(character) : replacementCharacter;
}

void appendCharacter(std::string& text, char32_t character) {
    std::array<uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<int32_t>(character), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<size_t>(length));
}

bool isLetter(char32_t character) {
    const auto category = categoryOf(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool isWordCharacter(char32_t character) {
    const auto category = categoryOf(character);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NL) || category == UTF8PROC_CATEGORY_PC;
}

std::string unicodeLowered(std::string_view text) {
    std::string result;
    for (size_t at = 0; at < text.size();) {
        if (isAscii(text[at])) {
            result += toLower(text[at++]);
        } else {
            const auto character = static_cast<int32_t>(nextCharacter(text, at));
            appendCharacter(result, static_cast<char32_t>(utf8proc_tolower(character)));
        }
    }
    return result;
}

std::string decomposed(std::string_view text) {
    std::string result(text);
    if (allOf(text, isAscii)) return result;
    if (uint8_t* normal = utf8proc_NFKD(reinterpret_cast<const uint8_t*>(result.c_str()))) {
        result = reinterpret_cast<const char*>(normal);
        std::free(normal);
    }
    return result;
}

std::string printable(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const char32_t c = nextCharacter(text, at);
        const bool isControl = c < 0x20 || (c >= 0x7F && c < 0xA0);
        const bool turnsText = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (c == '\t') {
            result += ' ';
        } else if (c == '\n') {
            result += "\\n";
        } else if (isControl || turnsText) {
            result += formatted("\\u{:04x}", static_cast<uint32_t>(c));
        } else if (c == replacementCharacter) {
            appendCharacter(result, c);
        } else {
            result += text.substr(start, at - start);
        }
    }
    return result;
}

} // namespace repogate

#pragma once

#include <string>
#include <string_view>

namespace repogate {

constexpr std::string_view utf8Bom = "\xEF\xBB\xBF";
constexpr char32_t replacementCharacter = 0xFFFD;

bool isUtf16(std::string_view bytes);
bool endsLinesInCr(std::string_view bytes);
// Makes a file's bytes its text: drops a BOM, and converts UTF-16 that has one, and line ends that are all a bare CR.
// Throws Error on other NUL bytes.
void decodeText(std::string& bytes);

// Reads the character at `at` and moves past it. A byte that is not UTF-8 gives the replacement character.
char32_t nextCharacter(std::string_view text, size_t& at);
void appendCharacter(std::string& text, char32_t character);

bool isLetter(char32_t character);
// Letters, marks, decimal and letter numbers, and connectors such as `_`.
bool isWordCharacter(char32_t character);
std::string unicodeLowered(std::string_view text);
// Normal form KD.
std::string decomposed(std::string_view text);

// Valid UTF-8 on one line, with control and direction characters spelt out: safe for a terminal or a log.
std::string printable(std::string_view text);

} // namespace repogate

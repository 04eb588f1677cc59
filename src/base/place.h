#pragma once

#include "base/error.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace repogate {

// Lines and columns count from 1, columns in characters. Line 0 means the file as a whole.
struct Place {
    std::string path;
    uint32_t line = 0;
    uint32_t column = 0;
};

// "path:line", or the path alone.
std::string describe(const Place& place);

// Turns offsets into lines and columns. The text must outlive it.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    [[nodiscard]] Place place(std::string_view path, size_t offset) const;
    [[nodiscard]] uint32_t lineCount() const;
    // Without its line end; empty when there is no such line.
    [[nodiscard]] std::string_view line(uint32_t number) const;

private:
    [[nodiscard]] size_t charactersBefore(size_t offset) const;

    std::string_view text_;
    std::vector<uint32_t> starts_;
    // When the text has a very long line: one count for each block of bytes, so that a column there is cheap.
    std::vector<uint32_t> charactersBeforeBlock_;
};

// Runs a parser over a file's text, and names the file and the line in any ParseError.
template <typename Parse>
auto parsingFile(std::string_view path, std::string_view text, Parse parse) {
    try {
        return parse();
    } catch (const ParseError& error) {
        fail("{}: {}", describe(LineIndex(text).place(path, error.offset)), error.what());
    }
}

} // namespace repogate

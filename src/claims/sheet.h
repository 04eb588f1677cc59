#pragma once

#include "claims/vocabulary.h"

// What every matrix format is read into, before any column has a meaning.
namespace repogate {

struct Cell {
    std::string text; // as written
    uint32_t offset = 0;
    uint32_t column = 0; // a YAML list gives one column several cells
};

struct SheetRow {
    std::vector<Cell> cells;
    uint32_t offset = 0;
    std::string problem; // why its cells cannot be told apart
    bool followsBreak = false;
};

struct Sheet {
    Strings headers;
    std::vector<Role> roles;
    std::vector<SheetRow> rows;
    uint32_t offset = 0;
    uint32_t section = 0; // the heading that it is under
    bool isMarkdown = false;
    bool isRecords = false; // its rows were found by their IDs, which are in the first column
    std::string problem;
};

// By the path's extension; anything unknown is Markdown. Throws ParseError.
std::vector<Sheet> readSheets(std::string_view path, std::string_view text, const MatrixSettings& settings);

// YAML or JSON: records with an `id`, or a map keyed by ID, at any depth.
Sheet sheetOfRecords(const Node& root, const MatrixSettings& settings);

// A cell as a reader sees it, without Markdown's emphasis, links and backticks.
std::string plainText(const Sheet& sheet, const Cell& cell);

} // namespace repogate

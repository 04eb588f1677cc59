#pragma once

#include "config/config.h"

namespace repogate {

enum class Standing : uint8_t { Claimed, Open, Absent, Blank, Unknown };

// Reads status cells.
class StatusReader {
public:
    // With nothing, the catalogue's words.
    explicit StatusReader(const std::optional<StatusWords>& words);

    // `text` is as rendered.
    [[nodiscard]] Standing read(std::string_view text) const;
    // Whether the text is a word of the vocabulary with at most a short qualifier.
    [[nodiscard]] bool isStatusLike(std::string_view text) const;
    [[nodiscard]] Views words() const;

private:
    [[nodiscard]] std::optional<Standing> readWords(std::string_view words) const;
    std::map<std::string, Standing, std::less<>> standingOf_;
};

// `—`, `n/a`, `TBD` and the like, or nothing at all.
bool isPlaceholder(std::string_view text);

enum class Role : uint8_t { Other, Id, Status, Tests, Code, Notes, MaybeTests, Unsaid };
Role roleOfHeader(std::string_view header);

// By its first word, or by a flag.
bool isShellCommand(std::string_view text);
bool hasFileExtension(std::string_view path);
bool isTestFolderName(std::string_view name);
bool hasMatrixName(std::string_view path);
// Such as a plan, a report or a template.
bool hasRecordName(std::string_view path);

} // namespace repogate

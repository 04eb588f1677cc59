#include "base/place.h"

#include "base/text.h"

namespace repogate {
namespace {

constexpr size_t blockBytes = 256;
constexpr size_t shortLineBytes = 4096;

uint32_t countCharacters(std::string_view text) {
    uint32_t count = 0;
    for (const char c : text) count += (static_cast<unsigned char>(c) & 0xC0U) != 0x80U ? 1 : 0;
    return count;
}

} // namespace

std::string describe(const Place& place) {
    return place.line == 0 ? place.path : formatted("{}:{}", place.path, place.line);
}

LineIndex::LineIndex(std::string_view text) : text_(text), starts_{0}, charactersBeforeBlock_{0} {
    bool hasLongLine = false;
    for (size_t at = 0; at <= text.size(); ++at) {
        at = lineEnd(text, at);
        hasLongLine |= at - starts_.back() > shortLineBytes;
        if (at < text.size()) starts_.push_back(static_cast<uint32_t>(at + 1));
    }
    for (size_t at = 0; hasLongLine && at < text.size(); at += blockBytes) {
        charactersBeforeBlock_.push_back(charactersBeforeBlock_.back() + countCharacters(text.substr(at, blockBytes)));
    }
}

size_t LineIndex::charactersBefore(size_t offset) const {
    const size_t block = offset / blockBytes;
    return charactersBeforeBlock_[block] + countCharacters(text_.substr(block * blockBytes, offset % blockBytes));
}

Place LineIndex::place(std::string_view path, size_t offset) const {
    offset = std::min(offset, text_.size());
    const auto next = std::upper_bound(starts_.begin(), starts_.end(), offset);
    const Span before{*(next - 1), offset};
    const size_t column =
        1 + (before.size() <= shortLineBytes ? countCharacters(before.of(text_))
                                             : charactersBefore(before.end) - charactersBefore(before.begin));
    return {std::string(path), static_cast<uint32_t>(next - starts_.begin()), static_cast<uint32_t>(column)};
}

uint32_t LineIndex::lineCount() const {
    return static_cast<uint32_t>(starts_.size() - (starts_.back() == text_.size() ? 1 : 0));
}

std::string_view LineIndex::line(uint32_t number) const {
    if (number == 0 || number > starts_.size()) return {};
    const size_t start = starts_[number - 1];
    std::string_view line = text_.substr(start, (number < starts_.size() ? starts_[number] - 1 : text_.size()) - start);
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

} // namespace repogate

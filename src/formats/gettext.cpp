#include "formats/gettext.h"

#include "base/error.h"
#include "formats/escape.h"

#include <utility>

namespace repogate {
namespace {

class PoParser {
public:
    explicit PoParser(std::string_view text) : text_(text) {}

    std::vector<PoEntry> parse() {
        std::vector<PoEntry> entries;
        StringSet seen;
        for (skipComments(); at_ < text_.size(); skipComments()) {
            if (take("domain")) continue;
            const PoEntry& entry = entries.emplace_back(readEntry());
            if (!seen.insert(messageKey(entry.context, entry.id, std::nullopt)).second)
                failAt(entry.offset, "this message is defined twice");
        }
        return entries;
    }

private:
    void skipComments() {
        for (at_ = skipSpace(text_, at_); charAt(text_, at_) == '#'; at_ = skipSpace(text_, lineEnd(text_, at_))) {
            const std::string_view line = Span{at_, lineEnd(text_, at_)}.of(text_);
            // Flags above an obsolete entry are its own, not the next entry's.
            if (line.starts_with("#~")) flags_.clear();
            for (const std::string_view flag : line.starts_with("#,") ? split(line.substr(2), ',') : Views{})
                flags_.emplace_back(trimmed(flag));
        }
    }

    // The joined strings after the keyword, if that comes next.
    std::optional<std::string> take(std::string_view keyword) {
        if (!text_.substr(at_).starts_with(keyword) || isWordChar(charAt(text_, at_ + keyword.size())))
            return std::nullopt;
        const size_t start = at_;
        at_ = skipSpace(text_, at_ + keyword.size());
        if (charAt(text_, at_) != '"') failAt(start, "{} must be followed by a string in double quotes", keyword);
        std::string value;
        for (; charAt(text_, at_) == '"'; at_ = skipSpace(text_, at_ + 1)) {
            const size_t open = at_;
            for (++at_; charAt(text_, at_) != '"'; at_ += text_[at_] == '\\' ? 2 : 1) {
                if (at_ >= text_.size() || text_[at_] == '\n') failAt(open, "this string is not closed on its line");
                if (text_[at_] == '\\' && !contains("abfnrtvx\\\"'?01234567\r\n", charAt(text_, at_ + 1)))
                    failAt(at_, "this is not an escape sequence");
            }
            value += backslashUnescaped(Span{open + 1, at_}.of(text_));
        }
        return value;
    }

    PoEntry readEntry() {
        PoEntry entry{
            .context = take("msgctxt"), .flags = std::exchange(flags_, {}), .offset = static_cast<uint32_t>(at_)};
        auto id = take("msgid");
        if (!id) failAt(at_, "expected msgid");
        entry.id = std::move(*id);
        entry.plural = take("msgid_plural");
        do {
            const auto start = static_cast<uint32_t>(at_);
            auto translation = take(entry.plural ? formatted("msgstr[{}]", entry.translations.size()) : "msgstr");
            if (!translation && entry.translations.empty())
                failAt(entry.offset, "this message has no {}", entry.plural ? "msgstr[0]" : "msgstr");
            if (!translation) break;
            entry.translations.push_back(std::move(*translation));
            entry.translationOffsets.push_back(start);
        } while (entry.plural);
        return entry;
    }

    std::string_view text_;
    size_t at_ = 0;
    Strings flags_;
};

} // namespace

std::vector<PoEntry> parsePo(std::string_view text) { return PoParser(text).parse(); }

std::string messageKey(const std::optional<std::string>& context, std::string_view id,
                       const std::optional<std::string>& plural) {
    std::string key = context ? *context + '\x04' : "";
    key += id;
    if (plural) key.append(1, '\0').append(*plural);
    return key;
}

CompiledMessages compilePo(const std::vector<PoEntry>& entries) {
    CompiledMessages messages;
    for (const PoEntry& entry : entries) {
        if (entry.translations[0].empty() || (entry.isFuzzy() && !entry.isHeader())) continue;
        messages[messageKey(entry.context, entry.id, entry.plural)] = joined(entry.translations, {"\0", 1});
    }
    return messages;
}

CompiledMessages parseMo(std::string_view bytes) {
    const bool isBigEndian = bytes.starts_with("\x95\x04\x12\xDE");
    if (!isBigEndian && !bytes.starts_with("\xDE\x12\x04\x95"))
        fail("it is not a .mo file: byte 0 is not its magic number");
    const auto slice = [&](size_t at, size_t length) {
        if (at > bytes.size() || length > bytes.size() - at)
            fail("it is cut short or corrupt: byte {} is past its end", at + length);
        return bytes.substr(at, length);
    };
    const auto number = [&](size_t at) {
        size_t value = 0;
        for (size_t i = 0; i < 4; ++i)
            value = value << 8U | static_cast<unsigned char>(slice(at, 4)[isBigEndian ? i : 3 - i]);
        return value;
    };
    if (number(4) >> 16U > 1) fail("byte 4 gives a revision of the .mo format that is not known");
    size_t total = 0;
    const auto string = [&](size_t table, size_t index) {
        const std::string_view text = slice(number(table + 8 * index + 4), number(table + 8 * index) + 1);
        // Strings that overlap could make a small file into a huge table.
        total += text.size();
        if (total > 4 * bytes.size()) fail("it is corrupt: the strings of the table at byte {} overlap", table);
        return std::string(text.substr(0, text.size() - 1));
    };
    CompiledMessages messages;
    for (size_t i = 0; i < number(8); ++i) messages[string(number(12), i)] = string(number(16), i);
    return messages;
}

} // namespace repogate

#include "formats/markdown_skim.h"

#include <array>

namespace repogate {
namespace {

// Finds what may open or close anything but plain text, looking at each byte once for each mark.
class Marks {
public:
    explicit Marks(std::string_view text) : text_(text) {}

    // Spans must be asked for in order.
    bool anyIn(Span span) {
        for (size_t i = 0; i < marks.size(); ++i) {
            if (next_[i] <= span.begin)
                next_[i] =
                    marks[i].size() == 1 ? text_.find(marks[i][0], span.begin) : findText(text_, marks[i], span.begin);
            if (next_[i] < span.end) return true;
        }
        return false;
    }

private:
    static constexpr std::array<std::string_view, 8> marks{"[", "#", "<", ">", "|", "{", "```", "~~~"};
    std::string_view text_;
    std::array<size_t, marks.size()> next_{};
};

// Such a line closes every open paragraph, list item and quote, so what follows does not depend on them.
bool startsAfresh(std::string_view line, bool followsBlank) {
    if (line.empty() || isSpace(line[0])) return false;
    return followsBlank || (line.size() > 2 && line[1] == ' ' && contains("-*+#", line[0]));
}

} // namespace

std::vector<PlainStretch> findPlainStretches(std::string_view text, size_t from) {
    std::vector<PlainStretch> stretches;
    Marks marks(text);
    PlainStretch section{{from, from}};
    bool mayBeUnderlined = false;
    const auto endSection = [&](size_t end) {
        section.lines.end = end;
        if (!mayBeUnderlined && end > section.lines.begin && !marks.anyIn(section.lines)) {
            if (stretches.empty() || stretches.back().lines.end != section.lines.begin) stretches.push_back(section);
            stretches.back().lines.end = end;
            stretches.back().hasBlankLine |= section.hasBlankLine;
        }
        section = {{end, end}};
        mayBeUnderlined = false;
    };
    bool followsBlank = false;
    for (size_t at = from; at < text.size();) {
        const size_t end = lineEnd(text, at);
        std::string_view line = Span{at, end}.of(text);
        while (line.ends_with(' ') || line.ends_with('\t') || line.ends_with('\r')) line.remove_suffix(1);
        if (startsAfresh(line, followsBlank)) endSection(at);
        followsBlank = line.empty();
        section.hasBlankLine |= followsBlank;
        mayBeUnderlined |= line.ends_with('-') || line.ends_with('=');
        at = end + 1;
    }
    endSection(text.size());
    return stretches;
}

} // namespace repogate

// Counts and generated blocks, which --fix keeps true.
#include "checks/docs/rules.h"
#include "checks/docs/views.h"
#include "infer/ctest_list.h"

namespace repogate {
namespace {

struct GeneratedBlock {
    size_t offset = 0;
    std::string_view view;
    Span content;
};

// Throws ParseError when the markers do not pair up.
std::vector<GeneratedBlock> findBlocks(std::string_view text, const Markdown& markdown) {
    static const Regex marker(R"(<!--\s*(?:repogate:\s*(.*?)|(/repogate))\s*-->)");
    std::vector<GeneratedBlock> blocks;
    bool isOpen = false;
    size_t searched = 0;
    for (const Markdown::Html& html : markdown.html) {
        if (!contains(html.text, "repogate") || html.block.begin < searched) continue;
        searched = html.block.end;
        const std::string visible = withoutCodeSpans(html.block.of(text));
        marker.forEachMatch(visible, [&](const Regex::Groups& groups) {
            const size_t start = html.block.begin + offsetIn(visible, groups[0]);
            const bool closes = !groups[2].empty();
            if (closes != isOpen)
                failAt(closes ? start : blocks.back().offset, "the markers of a generated block do not pair up");
            isOpen = !closes;
            if (closes) {
                blocks.back().content.end = start;
            } else {
                blocks.push_back({start,
                                  text.substr(html.block.begin + offsetIn(visible, groups[1]), groups[1].size()),
                                  {start + groups[0].size(), 0}});
            }
        });
    }
    if (isOpen) failAt(blocks.back().offset, "this generated block has no <!-- /repogate -->");
    return blocks;
}

// So that a table which a formatter has aligned is still the same table.
std::string withoutLayout(std::string_view table, bool keepsNumbers = true) {
    std::string bare;
    for (const std::string_view line : splitLines(table)) {
        if (line.find_first_not_of("|-: \t") == npos) continue;
        for (const std::string_view cell : split(trimmed(line), '|')) bare.append(trimmed(cell)).append(1, '|');
    }
    if (!keepsNumbers) std::erase_if(bare, isDigit);
    return bare;
}

class PageFacts {
public:
    PageFacts(const Project& project, const Page& page, Findings& findings)
        : project_(project), page_(page), findings_(findings), text_(project.files().text(page.file).value_or("")) {}

    void check() {
        const Markdown markdown = parsePage(page_, text_);
        const std::vector<GeneratedBlock> blocks = findBlocks(text_, markdown);
        for (const GeneratedBlock& block : blocks) naming(block.offset, [&] { checkBlock(block, markdown); });
        for (const Table& table : markdown.tables) {
            if (!anyOf(blocks, [&](const GeneratedBlock& block) { return block.content.holds(table.header.line.end); }))
                checkLabelTable(table);
        }
    }

private:
    template <typename Work>
    void naming(size_t offset, Work work) const {
        try {
            work();
        } catch (const Error& error) {
            fail("{}: {}", describe(project_.files().place(page_.file, offset)), error.what());
        }
    }

    // 1,231 equals 1231, and whatever stands around the number stays.
    void checkNumber(Span span, size_t at, std::string_view subject, TestCount count) {
        static const Regex number(R"(\d{1,3}(?:([,. '_])\d{3})+\b|\d+)");
        findings_.count("facts", 1);
        Regex::Groups groups;
        const bool hasNumber = number.search(span.of(text_), 0, groups);
        const std::string_view written = hasNumber ? groups[0] : span.of(text_);
        const std::string_view separator = hasNumber ? groups[1] : "";
        const auto stated = parseInteger(replaced(written, separator, ""));
        if (stated && (static_cast<size_t>(*stated) == count.tests ||
                       (count.isLowerBound && static_cast<size_t>(*stated) > count.tests)))
            return;
        std::string truth = std::to_string(count.tests);
        for (size_t end = truth.size(); end > 3; end -= 3) truth.insert(end - 3, separator);
        findings_
            .add("docs/stale-fact", project_.files().place(page_.file, at), subject, "'{}' is {}{}, not {}", subject,
                 count.isLowerBound ? "at least " : "", counted(count.tests, "test"),
                 written.empty() ? "blank" : trimmed(written))
            .fix = Edit{offsetIn(text_, written), written.size(), truth};
    }

    void checkLabelTable(const Table& table) {
        const auto isHeaded = [&](size_t column, std::string_view title) {
            return equalIgnoringCase(renderedText(table.header.cells[column].of(text_)), title);
        };
        if (table.header.cells.size() < 2 || !isHeaded(0, "label") || !isHeaded(1, "tests")) return;
        for (const TableRow& row : table.rows) {
            if (row.cells.size() < 2) continue;
            const std::string label = renderedText(row.cells[0].of(text_));
            const std::string_view stated = row.cells[1].of(text_);
            const bool isCount = anyOf(stated, isDigit) && countOf(stated, isAlpha) < 8;
            if (!isCount || contains(label, ' ') || project_.fact<CTestList>().entries.empty()) {
                findings_.unchecked(project_.files().place(page_.file, row.cells[0].begin),
                                    formatted("the count of {}", label));
                continue;
            }
            const bool isTotal = equalIgnoringCase(label, "total");
            naming(row.cells[0].begin, [&] {
                checkNumber(row.cells[1], row.cells[1].begin, label,
                            countTests(project_, isTotal ? Views{} : Views{"-L", label}));
            });
        }
    }

    void checkBlock(const GeneratedBlock& block, const Markdown& markdown) {
        const Views words = splitWords(block.view);
        if (!words.empty() && words[0] == "count")
            return checkNumber(block.content, block.offset, block.view,
                               countTests(project_, Views(words.begin() + 1, words.end())));
        const std::string table = renderView(project_, page_, words, findings_);
        findings_.count("facts", 1);
        if (withoutLayout(table) == withoutLayout(block.content.of(text_))) return;
        // With parameterised tests the counts are lower bounds, so the same labels are checked row by row.
        if (words[0] == "labels" && withoutLayout(table, false) == withoutLayout(block.content.of(text_), false) &&
            countTests(project_, {}).isLowerBound) {
            for (const Table& written : markdown.tables) {
                if (block.content.holds(written.header.line.end)) checkLabelTable(written);
            }
            return;
        }
        findings_
            .add("docs/stale-fact", project_.files().place(page_.file, block.offset), block.view,
                 "the generated block '{}' is out of date", block.view)
            .fix = Edit{block.content.begin, block.content.size(),
                        replaced("\n" + table, "\n", contains(text_, "\r\n") ? "\r\n" : "\n")};
    }

    const Project& project_;
    const Page& page_;
    Findings& findings_;
    std::string_view text_;
};

} // namespace

void reportStaleFacts(const Project& project, const Pages& pages, Findings& findings) {
    for (const Page& page : pages.list) {
        try {
            if (page.mayStateFacts) PageFacts(project, page, findings).check();
        } catch (const ParseError& error) {
            project.files().recordUnreadable(page.file, error);
        }
    }
}

} // namespace repogate

#include "checks/docs/views.h"

#include "base/paths.h"
#include "formats/escape.h"
#include "formats/yaml.h"
#include "infer/ctest_list.h"
#include "infer/matrices.h"

namespace repogate {
namespace {

std::string tableRow(const Strings& cells) { return formatted("| {} |\n", joined(cells, " | ")); }

std::string tableHead(const Strings& titles) {
    return formatted("{}|{}|\n", tableRow(titles), joined(Strings(titles.size(), "---"), "|"));
}

// From the root, else from the page.
FileIds filesNamedOn(const Snapshot& files, const Page& page, std::string_view glob) {
    const FileIds ids = files.matching(Glob(glob));
    return !ids.empty()
               ? ids
               : files.matching(Glob(normalPath(joinPath(folderOf(files.path(page.file)), glob)).value_or("")));
}

std::string labelsView(const Project& project) {
    Definitions meanings = project.config().labels.known.value_or(Definitions{});
    for (const CTestEntry& entry : project.fact<CTestList>().entries) {
        for (const std::string& label : entry.labels) {
            for (const std::string_view part : split(label, '.')) meanings.try_emplace(std::string(part));
        }
    }
    std::string table = tableHead({"Label", "Tests", "What it selects"});
    for (const auto& [label, meaning] : meanings) {
        table += tableRow({formatted("`{}`", label), std::to_string(countTests(project, {"-L", label}).tests),
                           markdownEscaped(meaning)});
    }
    return table;
}

std::string matrixView(const Project& project, const Page& page, std::string_view written) {
    const Snapshot& files = project.files();
    const FileIds ids = filesNamedOn(files, page, written);
    if (ids.empty()) fail("{} is not a tracked file", written);
    std::map<std::string, size_t> rowsWithStatus;
    size_t total = 0;
    const auto count = [&](const Matrix& matrix) {
        for (const Row& row : matrix.rows)
            ++rowsWithStatus[!row.status.empty() ? lowered(row.status) : row.isClaimed ? "claimed" : "none"];
        total += matrix.rows.size();
    };
    const std::vector<Matrix>& known = project.fact<Matrices>().list;
    for (const FileId id : ids) {
        const auto matrix =
            std::find_if(known.begin(), known.end(), [&](const Matrix& other) { return other.file == id; });
        if (matrix != known.end()) {
            count(*matrix);
        } else {
            count(readMatrix(project, id, files.text(id).value_or(""), {.path = std::string(files.path(id))}));
        }
    }
    std::string table = tableHead({"Status", "Rows"});
    for (const auto& [status, rows] : rowsWithStatus)
        table += tableRow({markdownEscaped(status), std::to_string(rows)});
    return table + tableRow({"**Total**", std::to_string(total)});
}

std::string recordsView(const Project& project, const Page& page, const Views& words, Findings& findings) {
    const Snapshot& files = project.files();
    Strings titles{"Record"};
    for (size_t i = 2; i < words.size(); ++i) titles.emplace_back(words[i]);
    std::string table = tableHead(titles);
    for (const FileId id : filesNamedOn(files, page, words[1])) {
        const Page* record = project.fact<Pages>().find(id);
        if (id == page.file || record == nullptr || !record->wasRead) continue;
        const std::string_view text = files.text(id).value_or("");
        const Span front = parsePage(*record, text).frontMatter;
        Node fields;
        try {
            fields = parseYaml(front.of(text));
        } catch (const ParseError& error) {
            files.recordUnreadable(id, ParseError(front.begin + error.offset, error.what()));
        }
        const std::string link = relativePath(folderOf(files.path(page.file)), files.path(id));
        Strings cells{formatted("[{}]({})", markdownEscaped(link), percentEncoded(link))};
        for (size_t i = 2; i < words.size(); ++i) {
            cells.push_back(markdownEscaped(trimmed(joined(fields[words[i]].texts(), ", "))));
            if (!cells.back().empty()) continue;
            findings
                .add("docs/stale-fact", files.wholeFile(id), words[i],
                     "this record has no '{}' in its front matter, which {} lists", words[i], files.path(page.file))
                .help = "Add the field.";
        }
        table += tableRow(cells);
    }
    return table;
}

std::string rulesView(const Views& words) {
    std::string table = tableHead({"Rule", "Default", "Reported when"});
    for (const Rule& rule : allRules()) {
        if (words.size() > 1 && !isAmong(familyOf(rule.name), words)) continue;
        table += tableRow(
            {formatted("`{}`", rule.name), std::string(nameOf(rule.severity)), replaced(rule.summary, "|", "\\|")});
    }
    return table;
}

} // namespace

TestCount countTests(const Project& project, const Views& options) {
    std::map<std::string_view, Strings> patterns{{"-L", {}}, {"-LE", {}}, {"-R", {}}, {"-E", {}}};
    for (size_t i = 0; i < options.size(); i += 2) {
        if (!patterns.contains(options[i]) || i + 1 == options.size())
            fail("'count' takes -L, -LE, -R or -E with a regex, not '{}'", options[i]);
        patterns[options[i]].emplace_back(trimmed(options[i + 1], "\"'"));
    }
    const CTestSelection selection(patterns["-L"], patterns["-LE"], patterns["-R"], patterns["-E"]);
    TestCount count;
    const std::vector<CTestEntry>& entries = project.fact<CTestList>().entries;
    for (const CTestEntry& entry : entries) {
        const bool isSelected = selection.selects(entry.name, entry.labels);
        count.tests += isSelected && !entry.isUnresolved ? 1 : 0;
        count.isLowerBound = count.isLowerBound || entry.isUnresolved || (isSelected && entry.isInexact);
    }
    if (!entries.empty()) return count;
    // Without CTest, the tests that the sources declare.
    for (const Test& test : project.fact<Inventory>().tests) {
        if (test.isHidden || !selection.selects(test.name(), {})) continue;
        ++count.tests;
        count.isLowerBound = count.isLowerBound || test.isParameterised || test.hasComputedSubtests;
    }
    return count;
}

std::string renderView(const Project& project, const Page& page, const Views& words, Findings& findings) {
    const std::string_view name = words.empty() ? "" : words[0];
    if (name == "labels" && words.size() == 1) return labelsView(project);
    if (name == "matrix" && words.size() == 2) return matrixView(project, page, words[1]);
    if (name == "records" && words.size() > 1) return recordsView(project, page, words, findings);
    if (name == "rules") return rulesView(words);
    fail("'{}' is not a view; they are count, labels, matrix PATH, records GLOB FIELD... and rules",
         joined(words, " "));
}

} // namespace repogate

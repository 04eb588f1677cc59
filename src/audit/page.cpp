// index.html: fills in catalogues/audit/page.html.
#include "audit/audit.h"
#include "base/version.h"
#include "catalogue/catalogue.h"
#include "formats/escape.h"

namespace repogate {
namespace {

using Tally = std::array<size_t, 4>; // by Verdict

std::string section(std::string_view title, size_t count, std::string_view lead, std::string_view body) {
    return formatted("<section><h2>{} <span class=\"count\">{}</span></h2><p class=\"lead\">{}</p>{}</section>\n",
                     title, count, count == 0 ? "None." : lead, count == 0 ? "" : body);
}

std::string table(const Views& titles, std::string_view rows) {
    return formatted("<table><thead><tr><th>{}</th></tr></thead><tbody>\n{}</tbody></table>",
                     joined(titles, "</th><th>"), rows);
}

std::string tableRow(Strings cells) {
    for (std::string& cell : cells) cell = markupEscaped(cell);
    return formatted("<tr><td>{}</td></tr>\n", joined(cells, "</td><td>"));
}

class PageWriter {
public:
    PageWriter(const Audit& audit, const Report& report)
        : audit_(audit), report_(report), inventory_(audit.project.fact<Inventory>()) {
        StringMap<size_t> uses;
        for (const TracedRow& traced : audit.trace.rows) {
            std::string anchor = "row-" + traced.row->id;
            std::replace_if(
                anchor.begin(), anchor.end(), [](char c) { return !isAlnum(c) && c != '.'; }, '-');
            const size_t use = ++uses[anchor];
            anchors_.push_back(use == 1 ? anchor : formatted("{}_{}", anchor, use));
        }
    }

    [[nodiscard]] Definitions slots() const {
        const bool passed = report_.exitStatus() == 0;
        const size_t claims = countOf(audit_.verdicts, [](Verdict verdict) { return verdict != Verdict::Open; });
        const size_t proven = countOf(audit_.verdicts, [](Verdict verdict) { return verdict == Verdict::Proven; });
        const size_t errors = report_.count(Severity::Error);
        return {
            {"style", std::string(catalogueText("audit/page.css"))},
            {"script", std::string(catalogueText("audit/page.js"))},
            {"verdict", passed ? "passed" : "failed"},
            {"summary", formatted("{} of {} proven by tests that ran and passed{}.", proven, counted(claims, "claim"),
                                  errors > 0 ? formatted(", and {} to mend", counted(errors, "error")) : "")},
            {"commit", audit_.project.fact<Checkout>(audit_.project.files()).commit.value_or("none")},
            {"date", describe(today())},
            {"version", std::string(version)},
            {"charts", charts()},
            {"rows", rows()},
            {"sections",
             findings() + allowances() + rowList("Weak claims", true) + rowList("Open rows", false) + results()}};
    }

private:
    [[nodiscard]] std::string charts() const {
        std::map<std::string_view, Tally> tallies;
        for (size_t i = 0; i < audit_.verdicts.size(); ++i)
            ++tallies[audit_.trace.rows[i].matrix->settings.path][static_cast<size_t>(audit_.verdicts[i])];
        std::string html;
        for (const auto& [path, tally] : tallies) {
            std::string bar;
            std::string legend;
            for (size_t i = 0; i < tally.size(); ++i) {
                const std::string_view name = nameOf(static_cast<Verdict>(i));
                if (tally[i] > 0) bar += formatted(R"(<span class="{}" style="flex:{}"></span>)", name, tally[i]);
                legend += formatted(R"(<li class="{}{}"><b>{}</b> {}</li>)", name, tally[i] == 0 ? " none" : "",
                                    tally[i], replaced(name, "-", " "));
            }
            html += formatted("<figure><figcaption>{}</figcaption><div class=\"bar\" "
                              "aria-hidden=\"true\">{}</div><ul>{}</ul></figure>\n",
                              markupEscaped(path), bar, legend);
        }
        return html;
    }

    // The longest cell that is neither an ID, a status nor a citation.
    static std::string titleOf(const Row& row) {
        std::string title;
        for (const Cell& cell : row.source->cells) {
            if (row.roleOf(cell) == Role::Other && cell.text.size() > title.size()) title = plainText(*row.sheet, cell);
        }
        return title;
    }

    [[nodiscard]] std::string evidenceTable(const TestIds& evidence) const {
        if (evidence.empty()) return "<p class=\"lead\">No test is tied to this row.</p>";
        // A row that cites a large folder is listed in full in trace.json.
        constexpr size_t mostShown = 200;
        std::string html;
        size_t shown = 0;
        for (const TestId id : evidence) {
            if (++shown > mostShown && audit_.runs[id].outcome != Outcome::Failed) continue;
            const Test& test = inventory_.tests[id];
            const std::string_view run = audit_.describeRun(id);
            html += formatted("<tr><td>{}</td><td>{}</td><td>{}{}</td><td class=\"{}\">{}</td></tr>",
                              markupEscaped(test.name()), markupEscaped(describe(inventory_.placeOf(test))),
                              nameOf(test.state),
                              test.more().condition.empty() ? "" : markupEscaped(": " + test.more().condition),
                              run == "passed"   ? "proven"
                              : run == "failed" ? "failed"
                                                : "not-run",
                              run);
        }
        return table({"Test", "Place", "State", "Result"}, html) +
               (shown > mostShown ? formatted("<p class=\"lead\">All {} tests are in trace.json.</p>", shown) : "");
    }

    [[nodiscard]] std::string rows() const {
        std::string html;
        for (size_t i = 0; i < audit_.verdicts.size(); ++i) {
            const TracedRow& traced = audit_.trace.rows[i];
            const Row& row = *traced.row;
            const TestIds evidence = traced.evidence();
            const std::string_view verdict = nameOf(audit_.verdicts[i]);
            std::string cells;
            for (const Cell& cell : row.source->cells)
                cells += formatted("<dt>{}</dt><dd>{}</dd>", markupEscaped(row.headerOf(cell)),
                                   markupEscaped(replaced(cell.text, "\n", " ")));
            html += formatted(
                "<details id=\"{0}\" data-verdict=\"{1}\"{2}><summary><b>{3}</b> <span>{4}</span> <span>{5}</span> "
                "<span>{6}</span> <span class=\"badge {1}\">{7}</span></summary>"
                "<div><dl>{8}</dl>{9}<a href=\"#{0}\">Link to this row</a> <small>{10}</small></div></details>\n",
                anchors_[i], verdict, row.isClaimed && traced.isWeak ? " data-weak" : "", markupEscaped(row.id),
                markupEscaped(titleOf(row)), markupEscaped(row.status), evidence.size(), replaced(verdict, "-", " "),
                cells, evidenceTable(evidence), markupEscaped(describe(audit_.trace.placeOf(traced))));
        }
        return html;
    }

    [[nodiscard]] std::string findings() const {
        std::string html;
        for (const Finding& finding : report_.findings)
            html += tableRow(
                {std::string(nameOf(finding.severity)), describe(finding.place), finding.message, finding.rule->name});
        return section("Findings", report_.findings.size(), "What the checks reported. Any error fails the audit.",
                       table({"Severity", "Place", "Message", "Rule"}, html));
    }

    [[nodiscard]] std::string allowances() const {
        const Config& config = audit_.project.config();
        std::string html;
        for (const Allowance& allowance : config.allow) {
            html += tableRow(
                {allowance.rule->name,
                 std::string(trimmed(formatted("{} {}", allowance.path.value_or(""), allowance.subject.value_or("")))),
                 allowance.reason, allowance.until ? describe(*allowance.until) : ""});
        }
        size_t count = config.allow.size();
        for (const auto& [rule, severity] : config.rules) {
            if (severity >= rule->severity) continue;
            html += tableRow({rule->name, "everything",
                              formatted("The configuration sets this rule to '{}'.", nameOf(severity)), ""});
            ++count;
        }
        return section("Allowances", count, "Findings that the project has chosen to accept, in its own words.",
                       table({"Rule", "Applies to", "Reason", "Until"}, html));
    }

    [[nodiscard]] std::string rowList(std::string_view title, bool isOfWeakClaims) const {
        Strings links;
        for (size_t i = 0; i < anchors_.size(); ++i) {
            const TracedRow& traced = audit_.trace.rows[i];
            if (isOfWeakClaims ? !traced.row->isClaimed || !traced.isWeak : traced.row->isClaimed) continue;
            links.push_back(formatted("<li><a href=\"#{}\">{}</a> {}</li>", anchors_[i], markupEscaped(traced.row->id),
                                      isOfWeakClaims ? "" : markupEscaped(traced.row->status)));
        }
        return section(title, links.size(),
                       isOfWeakClaims
                           ? "These rest only on a whole file, folder or glob, or on tests that run under a condition."
                           : "These rows claim nothing.",
                       formatted("<ul class=\"links\">{}</ul>", joined(links, "\n")));
    }

    [[nodiscard]] std::string results() const {
        std::string html;
        for (const ResultFile& file : audit_.files) {
            const RunResult& result = file.result;
            html += tableRow({file.shownPath,
                              formatted("{} passed, {} failed, {} skipped", result.count(Outcome::Passed),
                                        result.count(Outcome::Failed), result.count(Outcome::Skipped)),
                              result.incomplete.empty() ? "complete" : "incomplete: " + result.incomplete,
                              file.commit.value_or("commit unknown")});
        }
        return section("Results", audit_.files.size(), "Copies are in the results folder.",
                       table({"File", "Tests", "Run", "From"}, html));
    }

    const Audit& audit_;
    const Report& report_;
    const Inventory& inventory_;
    Strings anchors_;
};

} // namespace

// In one pass, so that nothing from the repository is ever taken for a slot.
std::string renderPage(const Audit& audit, const Report& report) {
    const Definitions slots = PageWriter(audit, report).slots();
    const std::string_view frame = catalogueText("audit/page.html");
    std::string html;
    size_t done = 0;
    for (size_t open = frame.find("{{"); open != npos; open = frame.find("{{", done)) {
        const size_t close = frame.find("}}", open);
        html.append(Span{done, open}.of(frame)).append(slots.at(std::string(Span{open + 2, close}.of(frame))));
        done = close + 2;
    }
    return html.append(frame.substr(done));
}

} // namespace repogate

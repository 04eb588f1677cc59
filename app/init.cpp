#include "app/commands.h"
#include "base/console.h"
#include "base/unicode.h"
#include "cmake/model.h"
#include "formats/yaml.h"
#include "infer/checks.h"
#include "infer/ctest_list.h"
#include "infer/matrices.h"
#include "project/writing.h"

namespace repogate {
namespace {

// The configuration being written, and what to tell the user of it.
struct Draft {
    std::string yaml =
        "# What this file leaves out is inferred. 'repogate generate schema' prints its JSON Schema, for editors.\n";
    Strings found;
    Strings passedOver;
};

bool nearlyAllClaimsAreCarried(const Project& project, const Matrix& matrix) {
    const std::vector<Test>& tests = project.fact<Inventory>().tests;
    size_t claims = 0;
    size_t carried = 0;
    for (const TracedRow& traced : traceOf(project).rows) {
        if (traced.matrix != &matrix || !traced.row->isClaimed) continue;
        ++claims;
        carried += anyOf(traced.carriers, [&](TestId id) { return tests[id].isLive(); }) ? 1 : 0;
    }
    return claims > 0 && 10 * carried >= 9 * claims;
}

void draftMatrices(const Project& project, Draft& draft) {
    const auto& matrices = project.fact<Matrices>();
    draft.yaml +=
        matrices.list.empty()
            ? "\n# No conformance matrix was found. To check one:\n# matrices:\n#   - path: docs/conformance.md\n"
            : "\nmatrices:\n";
    for (const Matrix& matrix : matrices.list) {
        draft.yaml += formatted("  - path: {}\n", yamlScalar(matrix.settings.path));
        if (nearlyAllClaimsAreCarried(project, matrix))
            draft.yaml += "    evidence: id  # a claim needs a test that carries its ID\n";
        if (matrix.ids == IdUse::PerSection)
            draft.yaml += "    ids: per-section  # each section numbers its own rows\n";
        if (matrix.ids == IdUse::Repeated) draft.yaml += "    ids: repeated  # one ID may have several rows\n";
        draft.found.push_back(
            formatted("the matrix {}, with {}", matrix.settings.path, counted(matrix.rows.size(), "row")));
    }
    for (const auto& [path, why] : matrices.passedOver) draft.passedOver.push_back(formatted("{}: {}", path, why));
}

// The label that is on just those tests whose names carry an ID.
std::optional<std::string> evidenceLabel(const Project& project, const Strings& labels) {
    const IdIndex& ids = requirementIds(project);
    for (const std::string& label : ids.size() > 0 ? labels : Strings{}) {
        const auto agrees = [&](const CTestEntry& entry) {
            return hasLabel(entry.labels, label) != ids.findIn(entry.name).empty();
        };
        if (allOf(project.fact<CTestList>().entries, agrees)) return label;
    }
    return std::nullopt;
}

void draftLabels(const Project& project, Draft& draft) {
    const auto& model = project.fact<cmake::Configured>();
    if (!model.hasProject) return;
    Definitions defines = project.options().defines;
    for (const std::string& option : model.optionsTurnedOn) defines.emplace(option, "ON");
    if (!defines.empty()) draft.yaml += "\n# The configuration in which CMake has the tests.\ncmake:\n  define:\n";
    for (const auto& [name, value] : defines)
        draft.yaml += formatted("    {}: {}\n", yamlScalar(name), yamlScalar(value));

    const std::vector<CTestEntry>& entries = project.fact<CTestList>().entries;
    if (!mostTestsHaveLabels(project)) {
        draft.passedOver.push_back(
            entries.empty() ? "labels: CTest would list no tests"
                            : formatted("labels: most of the {} have none", counted(entries.size(), "CTest test")));
        return;
    }
    Strings labels;
    for (const CTestEntry& entry : entries) {
        for (const std::string& label : entry.isUnresolved ? Strings{} : entry.labels) {
            for (const std::string_view part : split(label, '.')) labels.emplace_back(part);
        }
    }
    sortUnique(labels);
    const auto evidence = evidenceLabel(project, labels);
    for (std::string& label : labels) label = yamlScalar(label);
    draft.yaml += formatted("\nlabels:\n  known: [{}]  # any other is a typo\n", joined(labels, ", "));
    if (evidence)
        draft.yaml +=
            formatted("  evidence: {}  # on exactly the tests that carry a requirement ID\n", yamlScalar(*evidence));
    draft.found.push_back(
        formatted("{} with {}", counted(entries.size(), "CTest test"), counted(labels.size(), "label")));
}

void draftTheRest(const Project& project, Draft& draft) {
    draft.found.push_back(counted(project.fact<Inventory>().tests.size(), "test"));
    if (const size_t pages = markdownPages(project).size(); pages > 0) {
        draft.found.push_back(counted(pages, "Markdown page"));
        draft.yaml +=
            "\n# Links and anchors are checked as it is. With this section, orphan pages are errors, and the\n"
            "# paths and tests that these pages put in backticks must exist:\n# docs:\n#   cite: [docs/testing.md]\n";
    }
    if (const FileIds catalogues = translationFiles(project); !catalogues.empty()) {
        draft.found.push_back(counted(catalogues.size(), ".po file"));
        draft.yaml +=
            formatted("\n# Placeholders and .mo files are checked as it is. To compare messages with the source too:\n"
                      "# catalogues:\n#   - {{path: {}, sources: src/**, keywords: [_, 'ngettext:1,2']}}\n",
                      yamlScalar(project.files().path(catalogues[0])));
    }
    draft.yaml += "\n# Not read or reported on:\n# exclude: [tests/fixtures/**]\n";
}

int initialise(const Arguments& arguments) {
    const bool asJson = wantsJson(arguments);
    if (diskStatus(findRoot(".").path + '/' + std::string(configFileName)).kind != DiskKind::Absent)
        fail("{} is already there, and init never overwrites it", configFileName);
    const Project& project = openProject(projectOptions(arguments));
    Draft draft;
    for (const auto add : {draftMatrices, draftLabels, draftTheRest}) add(project, draft);
    writeProjectFile(project.files(), configFileName, draft.yaml);
    if (asJson) {
        printOut(JsonWriter()
                     .beginObject()
                     .member("schema", 1)
                     .member("found", draft.found)
                     .member("passed_over", draft.passedOver)
                     .endObject()
                     .take());
        return 0;
    }
    for (const std::string& line : draft.found) printOut(formatted("found {}\n", printable(line)));
    for (const std::string& line : draft.passedOver) printOut(formatted("passed over {}\n", printable(line)));
    printOut(formatted("\nWrote {}. Run 'repogate'; 'repogate accept --reason TEXT' then lets today's errors pass.\n",
                       configFileName));
    return 0;
}

} // namespace

Command initCommand() {
    return {"init", "", "Write the inferred configuration to repogate.yaml", {}, {"", "-D BUILD_TESTS=ON"}, initialise};
}

} // namespace repogate

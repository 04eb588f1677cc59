// `ctest -L` and `-R` where people write them. With nothing selected, CTest exits 0.
#include "base/paths.h"
#include "checks/labels/rules.h"
#include "formats/json.h"
#include "infer/file_kinds.h"

namespace repogate {
namespace {

struct WrittenSelection {
    Strings labels;
    Strings names;
    size_t offset = npos; // of its first pattern
    std::string subject;
    bool hasVariable = false;

    void add(bool isLabel, std::string_view pattern, size_t at) {
        static const Regex variable(R"(\$[\w({<]|%\w+%|\{\{|^<.*>$|<[\w -]+>|\.\.\.)");
        hasVariable = hasVariable || variable.foundIn(pattern);
        (isLabel ? labels : names).emplace_back(pattern);
        subject.append(subject.empty() ? "" : " ").append(pattern);
        offset = std::min(offset, at);
    }
};

// The words of the shell command that starts at `at`, without their quotes.
Views commandWords(std::string_view text, size_t at) {
    constexpr size_t mostWords = 200;
    Views words;
    while (at < text.size() && !contains("\n|;&`#)", text[at]) && words.size() < mostWords) {
        size_t end = at + 1;
        if (contains("\\^", text[at]) && contains("\r\n", charAt(text, end))) {
            end = lineEnd(text, at) + 1;
        } else if (contains("\"'", text[at]) && text.find(text[at], end) < lineEnd(text, at)) {
            end = text.find(text[at], end) + 1;
            words.push_back(Span{at + 1, end - 1}.of(text));
        } else if (!isSpace(text[at])) {
            end = std::min(text.find_first_of(" \t\r\n|;&`", at), text.size());
            const std::string_view word = Span{at, end}.of(text);
            words.push_back(contains(word, '(') ? trimmed(word, "\"'") : trimmed(word, "\"'),"));
        }
        at = end;
    }
    return words;
}

std::vector<WrittenSelection> selectionsInCommands(std::string_view text, bool isPage) {
    std::vector<WrittenSelection> selections;
    for (size_t at = findWord(text, "ctest"); at != npos; at = findWord(text, "ctest", at + 1)) {
        const size_t near = at - std::min<size_t>(at, 400);
        const std::string_view lead = text.substr(near, at - near).substr(lineStart(text.substr(near), at - near));
        if (!isPage && (trimmed(lead).starts_with('#') || contains(lead, " # "))) continue;
        const Views words = commandWords(text, at);
        WrittenSelection selection;
        for (size_t i = 1; i + 1 < words.size(); ++i) {
            const bool isLabel = words[i] == "-L" || words[i] == "--label-regex";
            if (!isLabel && words[i] != "-R" && words[i] != "--tests-regex") continue;
            const bool endsSentence =
                isPage && words[i + 1].ends_with('.') &&
                !contains("\"'`", charAt(text, offsetIn(text, words[i + 1]) + words[i + 1].size()));
            selection.add(isLabel, endsSentence ? trimmed(words[i + 1], ".") : words[i + 1],
                          offsetIn(text, words[i + 1]));
            // A page may show the form of the command: ctest -R NAME.
            static const Views placeholders{"name", "label",     "regex",    "pattern",
                                            "re",   "test_name", "testname", "test-name"};
            selection.hasVariable = selection.hasVariable || words[i + 1] == "{}" ||
                                    (isPage && isAmong(lowered(words[i + 1]), placeholders));
        }
        if (selection.offset != npos) selections.push_back(std::move(selection));
    }
    return selections;
}

std::vector<WrittenSelection> selectionsInPresets(std::string_view text) {
    std::vector<WrittenSelection> selections;
    const Node root = parseJson(text);
    for (const Node& preset : root["testPresets"].items) {
        WrittenSelection selection;
        for (const Node& field : preset["filter"]["include"].items) {
            if (field.key == "label" || field.key == "name")
                selection.add(field.key == "label", field.text, field.offset);
        }
        if (selection.offset != npos) selections.push_back(std::move(selection));
    }
    return selections;
}

bool mayHoldCommands(std::string_view path) {
    static const Views extensions{".yml", ".yaml", ".sh",  ".bash", ".ps1",  ".bat",
                                  ".cmd", ".md",   ".rst", ".mk",   ".toml", ""};
    const bool isHistory = lowered(baseName(path)).starts_with("change") || baseName(path).starts_with("repogate.");
    return (isAmong(extensionOf(path), extensions) && !isHistory && !isFixture(path)) ||
           baseName(path) == "CMakePresets.json";
}

bool selectsSomething(const Project& project, const WrittenSelection& written) {
    const CTestSelection selection(written.labels, {}, written.names, {});
    const CTestSelection byLabelAlone(written.labels, {}, {}, {});
    const auto maySelect = [&](const CTestEntry& entry) {
        // An instance's name holds values that only the built program knows.
        const auto isInstance = [&](const std::string& name) {
            return contains(name,
                            std::string_view(entry.name)
                                .substr(entry.name.find('.') + 1, entry.name.rfind('/') - entry.name.find('.') - 1));
        };
        return selection.selects(entry.name, entry.labels) ||
               (entry.isInexact && byLabelAlone.selects("", entry.labels) && anyOf(written.names, isInstance));
    };
    return anyOf(project.fact<CTestList>().entries, maySelect) ||
           anyOf(project.fact<Inventory>().ctest,
                 [&](const CTestEntry& entry) { return !entry.isListed && maySelect(entry); });
}

} // namespace

void reportEmptySelections(const Project& project, Findings& findings) {
    const Snapshot& files = project.files();
    FileIds ids = project.ownFiles();
    std::erase_if(ids, [&](FileId id) {
        const bool isUnnamedKind =
            extensionOf(files.path(id)).empty() &&
            !isAmong(baseName(files.path(id)), Views{"Makefile", "Jenkinsfile", "Dockerfile", "justfile"});
        return !mayHoldCommands(files.path(id)) || (isUnnamedKind && !isScript(files, id));
    });
    std::vector<std::vector<WrittenSelection>> found(ids.size());
    project.forEachText(ids, [&](size_t i, std::string_view text) {
        const std::string_view extension = extensionOf(files.path(ids[i]));
        found[i] = extension == ".json" ? selectionsInPresets(text)
                                        : selectionsInCommands(text, extension == ".md" || extension == ".rst");
    });

    const bool someAreUnknown =
        anyOf(project.fact<CTestList>().entries, [](const CTestEntry& entry) { return entry.isUnresolved; });
    findings.count("selections", 0);
    for (size_t i = 0; i < ids.size(); ++i) {
        for (const WrittenSelection& written : found[i]) {
            std::string problem;
            try {
                if (!written.hasVariable && !selectsSomething(project, written))
                    problem = "selects no test, and CTest would exit 0";
            } catch (const Error& error) {
                problem = formatted("selects no test: {}", error.what());
            }
            if (written.hasVariable || (!problem.empty() && someAreUnknown)) {
                findings.unchecked(files.place(ids[i], written.offset),
                                   formatted("the ctest pattern {}", written.subject));
                continue;
            }
            findings.count("selections", 1);
            if (problem.empty()) continue;
            findings
                .add("labels/empty-selection", files.place(ids[i], written.offset), written.subject, "ctest {} {} {}",
                     written.labels.empty() ? "-R" : "-L", written.subject, problem)
                .group = written.subject;
        }
    }
}

} // namespace repogate

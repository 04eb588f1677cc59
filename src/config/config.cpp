#include "config/config.h"

#include "base/nearest.h"
#include "config/settings_file.h"

namespace repogate {
namespace {

bool isOff(const Node& node) { return node.isScalar() && isAmong(lowered(node.text), Views{"off", "false", "no"}); }

// Reads the keys of a check's section that can be turned off. Returns whether there is more to read.
bool enterSection(const SettingsFile& file, const Node* node, Presence& presence, const Views& keys) {
    presence = node == nullptr ? Presence::Inferred : isOff(*node) ? Presence::Off : Presence::Configured;
    if (presence != Presence::Configured) return false;
    file.expectKeys(*node, keys);
    return true;
}

// Names the line in an Error that knows only its cause.
template <typename Read>
auto readAt(const SettingsFile& file, const Node& node, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        file.refuse(node, error.what());
    }
}

std::vector<Placed<Glob>> readPlacedGlobs(const SettingsFile& file, const Node& node) {
    std::vector<Placed<Glob>> globs;
    for (const Node* item : file.items(node)) globs.push_back({Glob(file.path(*item)), file.place(*item)});
    return globs;
}

Definitions readDefinitions(const SettingsFile& file, const Node& node) {
    Definitions definitions;
    for (const Node& entry : file.entries(node)) definitions[entry.key] = file.optionalText(entry).value_or("");
    return definitions;
}

TestSettings readTests(const SettingsFile& file, const Node& node) {
    file.expectKeys(node, {"macros", "patterns", "files"});
    TestSettings tests{.files = file.globs(node["files"])};
    for (const Node& macro : file.entries(node["macros"]))
        tests.macros[macro.key] = {file.text(macro), file.place(macro)};
    for (const Node* pattern : file.items(node["patterns"])) {
        file.expectKeys(*pattern, {"paths", "match"});
        const Regex match = file.regex(file.required(*pattern, "match"));
        if (match.groupNamed("name") == 0) file.refuse((*pattern)["match"], "'match' needs a group (?P<name>...)");
        tests.patterns.push_back({file.globs(file.required(*pattern, "paths")), match});
    }
    return tests;
}

MatrixSettings readMatrix(const SettingsFile& file, const Node& node) {
    if (node.isScalar()) return {.path = file.path(node), .place = file.place(node)};
    file.expectKeys(node, {"path", "id", "columns", "statuses", "evidence", "ids"});
    MatrixSettings matrix{.path = file.path(file.required(node, "path")), .place = file.place(node)};
    if (!node["id"].isNull()) matrix.id = file.regex(node["id"]);
    file.expectKeys(node["columns"], {"id", "status", "tests", "code", "notes"});
    for (const Node& role : node["columns"].items) matrix.columns[role.key] = file.texts(role);
    if (const Node& words = node["statuses"]; !words.isNull()) {
        file.expectKeys(words, {"claimed", "open", "absent"});
        matrix.statuses = {file.texts(file.required(words, "claimed")), file.texts(words["open"]),
                           file.texts(words["absent"])};
    }
    if (!node["evidence"].isNull()) matrix.needsIdInTest = file.choice(node["evidence"], {"any", "id"}) == 1;
    if (!node["ids"].isNull()) {
        matrix.ids = static_cast<IdUse>(file.choice(node["ids"], {"unique", "per-section", "repeated"}));
    }
    return matrix;
}

CMakeSettings readCMake(const SettingsFile& file, const Node& node) {
    file.expectKeys(node, {"define", "include"});
    CMakeSettings cmake{.define = readDefinitions(file, node["define"])};
    for (const Node* item : file.items(node["include"])) cmake.include.push_back({file.path(*item), file.place(*item)});
    return cmake;
}

LabelSettings readLabels(const SettingsFile& file, const Node* section) {
    LabelSettings labels;
    if (!enterSection(file, section, labels.presence, {"known", "evidence", "require"})) return labels;
    const Node& known = (*section)["known"];
    if (known.isMap()) {
        labels.known = readDefinitions(file, known);
    } else if (!known.isNull()) {
        Definitions& names = labels.known.emplace();
        for (const std::string& label : file.texts(known)) names[label];
    }
    labels.evidence = file.optionalText((*section)["evidence"]);
    for (const Node* entry : file.items((*section)["require"])) {
        file.expectKeys(*entry, {"name", "label"});
        labels.require.push_back(
            {file.regex(file.required(*entry, "name")), file.text(file.required(*entry, "label"))});
    }
    return labels;
}

DocsSettings readDocs(const SettingsFile& file, const Node* section) {
    DocsSettings docs;
    if (!enterSection(file, section, docs.presence, {"dialect", "cite", "mentions", "generated"})) return docs;
    const Node& node = *section;
    if (!node["dialect"].isNull())
        docs.dialect = static_cast<Dialect>(file.choice(node["dialect"], {"github", "mkdocs"}));
    docs.cite = readPlacedGlobs(file, node["cite"]);
    for (const Node* entry : file.items(node["mentions"])) {
        file.expectKeys(*entry, {"page", "every"});
        docs.mentions.push_back(
            {file.path(file.required(*entry, "page")), file.globs(file.required(*entry, "every")), file.place(*entry)});
    }
    for (const Node& page : file.entries(node["generated"])) {
        docs.generated[file.keyAsPath(page)] = {file.path(page), file.place(page)};
    }
    return docs;
}

uint64_t readSize(const SettingsFile& file, const Node& node) {
    static const Regex size(R"((?i)(\d{1,15}(?:\.\d+)?) *(?:([kmg])(i?))?b?)");
    const std::string text = file.text(node);
    Regex::Groups parts;
    if (!size.matchWhole(text, parts)) file.refuse(node, formatted("'{}' is not a size such as 500KiB or 5MB", text));
    double bytes = parseNumber(parts[1]).value_or(0);
    const size_t power = parts[2].empty() ? 0 : std::string_view("kmg").find(toLower(parts[2][0])) + 1;
    for (size_t i = 0; i < power; ++i) bytes *= parts[3].empty() ? 1000 : 1024;
    return static_cast<uint64_t>(std::min(bytes, 1e18));
}

ArtifactSettings readArtifacts(const SettingsFile& file, const Node* section) {
    ArtifactSettings artifacts;
    if (!enterSection(file, section, artifacts.presence, {"forbid", "max-size", "pins", "fixtures"})) return artifacts;
    const Node& node = *section;
    for (const Node& entry : file.entries(node["forbid"])) {
        artifacts.forbid.emplace_back(Glob(file.keyAsPath(entry)), file.text(entry));
    }
    if (!node["max-size"].isNull()) artifacts.maxSize = readSize(file, node["max-size"]);
    for (const Node& pin : file.entries(node["pins"])) {
        const std::string digest = lowered(file.text(pin));
        if (digest.size() != 64 || digest.find_first_not_of("0123456789abcdef") != npos) {
            file.refuse(pin, "a pin is a SHA-256: 64 hexadecimal digits");
        }
        artifacts.pins[file.keyAsPath(pin)] = {digest, file.place(pin)};
    }
    artifacts.fixtures = readPlacedGlobs(file, node["fixtures"]);
    return artifacts;
}

CatalogueSettings readCatalogue(const SettingsFile& file, const Node& node) {
    file.expectKeys(node, {"path", "sources", "keywords", "sinks", "pattern"});
    CatalogueSettings settings{.path = Glob(file.path(file.required(node, "path"))),
                               .place = file.place(node),
                               .sources = file.globs(node["sources"]),
                               .sinks = file.texts(node["sinks"])};
    for (const Node* keyword : file.items(node["keywords"])) {
        const std::string specification = file.text(*keyword);
        settings.keywords.push_back(readAt(file, *keyword, [&] { return parseKeyword(specification); }));
    }
    if (!node["pattern"].isNull()) settings.pattern = file.regex(node["pattern"]);
    if (settings.sources.empty() && (settings.pattern || !settings.keywords.empty() || !settings.sinks.empty())) {
        file.refuse(node, "'keywords', 'sinks' and 'pattern' need 'sources'");
    }
    return settings;
}

std::vector<LayerSettings> readLayers(const SettingsFile& file, const Node& node) {
    std::vector<LayerSettings> layers;
    if (isOff(node)) return layers;
    Views names;
    for (const Node& layer : file.entries(node)) names.emplace_back(layer.key);
    for (const Node& layer : node.items) {
        file.expectKeys(layer, {"paths", "uses", "forbid"});
        layers.push_back({layer.key, file.place(layer), file.globs(file.required(layer, "paths")),
                          file.texts(layer["uses"]), file.texts(layer["forbid"])});
        for (const std::string& used : layers.back().uses) {
            if (!isAmong(used, names))
                file.refuse(layer["uses"], formatted("no layer is named '{}'{}", used, didYouMean(used, names)));
        }
    }
    return layers;
}

Comparison readComparison(const SettingsFile& file, const Node& node) {
    file.expectKeys(node, {"actual", "reference", "rel", "abs"});
    return {file.path(file.required(node, "actual")), file.path(file.required(node, "reference")),
            node["rel"].isNull() ? 0 : file.number(node["rel"]), node["abs"].isNull() ? 0 : file.number(node["abs"]),
            file.place(node)};
}

SuiteSettings readSuite(const SettingsFile& file, const Node& node) {
    file.expectKeys(
        node, {"run", "executables", "dir", "env", "format", "results", "policy", "baseline", "timeout", "compare"});
    SuiteSettings suite{.name = node.key,
                        .place = file.place({.offset = node.keyOffset}),
                        .run = file.texts(node["run"]),
                        .dir = file.optionalText(node["dir"]),
                        .env = readDefinitions(file, node["env"])};
    for (const Node* glob : file.items(node["executables"])) suite.executables.push_back(file.path(*glob));
    if (suite.run.empty() == suite.executables.empty())
        file.refuse(node, "a suite needs either 'run' or 'executables'");
    if (!node["format"].isNull()) suite.format = {lowered(file.text(node["format"])), file.place(node["format"])};
    if (!node["results"].isNull()) suite.results = file.path(node["results"]);
    if (!node["policy"].isNull()) suite.policy = static_cast<Policy>(file.choice(node["policy"], policyNames()));
    if (!node["baseline"].isNull()) suite.baseline = file.path(node["baseline"]);
    if (!node["timeout"].isNull()) suite.timeoutSeconds = file.number(node["timeout"]);
    for (const Node* pair : file.items(node["compare"])) suite.compare.push_back(readComparison(file, *pair));
    return suite;
}

std::vector<Allowance> readAllowances(const SettingsFile& file, const Node& node) {
    std::vector<Allowance> allowances;
    for (const Node* entry : file.items(node)) {
        file.expectKeys(*entry, {"rule", "path", "subject", "reason", "until"});
        const std::string name = file.text(file.required(*entry, "rule"));
        const Rule* rule = readAt(file, (*entry)["rule"], [&] { return &ruleNamed(name); });
        if (familyOf(name) == "allow") file.refuse(*entry, "an allowance cannot be allowed; mend or remove it");
        allowances.push_back({file.exemption(*entry), rule, file.optionalText((*entry)["path"]),
                              file.optionalText((*entry)["subject"])});
        if (!allowances.back().path && !allowances.back().subject)
            file.refuse(*entry, "an allowance needs a 'path' or a 'subject'");
    }
    return allowances;
}

// A list that replaces inference when it is there, even if empty.
template <typename Read>
auto readOptionalList(const SettingsFile& file, const Node& node, Read read) {
    std::optional<std::vector<decltype(read(file, node))>> list;
    if (node.isNull()) return list;
    list.emplace();
    if (isOff(node)) return list;
    for (const Node* item : file.items(node)) list->push_back(read(file, *item));
    return list;
}

} // namespace

const Views& policyNames() {
    static const Views names{"gate", "record", "opt-in"};
    return names;
}

Keyword parseKeyword(std::string_view specification) {
    const size_t colon = specification.rfind(':');
    const bool hasArguments = colon != npos && colon + 1 < specification.size() && isDigit(specification[colon + 1]);
    Keyword keyword{std::string(specification.substr(0, hasArguments ? colon : npos))};
    if (keyword.name.empty() || isDigit(keyword.name[0])) {
        fail("'{}' is not a keyword; put one that has a comma in quotes: 'ngettext:1,2'", specification);
    }
    if (!hasArguments) return keyword;
    keyword.message = 0;
    for (const std::string_view part : split(specification.substr(colon + 1), ',')) {
        if (part.starts_with('"') || part.ends_with('t')) continue;
        const auto number = parseInteger(trimmed(part, "cg "));
        if (!number || *number < 1) fail("'{}' is not a keyword as xgettext spells it", specification);
        (part.ends_with('c')    ? keyword.context
         : keyword.message == 0 ? keyword.message
                                : keyword.plural) = static_cast<size_t>(*number);
    }
    if (keyword.message == 0) fail("the keyword '{}' has no message argument", specification);
    return keyword;
}

Config parseConfig(std::string path, std::string text) {
    const SettingsFile file(std::move(path), std::move(text));
    const Node& root = file.root();
    file.expectKeys(root, {"exclude", "tests", "matrices", "cmake", "labels", "docs", "artifacts", "catalogues",
                           "layers", "suites", "audit", "rules", "allow"});
    file.expectKeys(root["audit"], {"include"});
    Config config{.exclude = file.globs(root["exclude"]),
                  .tests = readTests(file, root["tests"]),
                  .matrices = readOptionalList(file, root["matrices"], readMatrix),
                  .cmake = readCMake(file, root["cmake"]),
                  .labels = readLabels(file, root.find("labels")),
                  .docs = readDocs(file, root.find("docs")),
                  .artifacts = readArtifacts(file, root.find("artifacts")),
                  .catalogues = readOptionalList(file, root["catalogues"], readCatalogue),
                  .layers = readLayers(file, root["layers"]),
                  .auditInclude = readPlacedGlobs(file, root["audit"]["include"]),
                  .allow = readAllowances(file, root["allow"])};
    for (const Node& suite : file.entries(root["suites"])) config.suites.push_back(readSuite(file, suite));
    std::sort(config.suites.begin(), config.suites.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
    for (const Node& entry : file.entries(root["rules"])) {
        const Rule* rule = readAt(file, entry, [&] { return &ruleNamed(entry.key); });
        config.rules[rule] = static_cast<Severity>(file.choice(entry, {"off", "warning", "error"}));
    }
    return config;
}

std::vector<Allowance> parseAllowFile(std::string path, std::string text) {
    const SettingsFile file(std::move(path), std::move(text));
    file.expectKeys(file.root(), {"allow"});
    return readAllowances(file, file.root()["allow"]);
}

} // namespace repogate

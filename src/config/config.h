#pragma once

#include "base/glob.h"
#include "base/regex.h"
#include "findings/allowances.h"

#include <map>

// repogate.yaml as plain values. What is absent is inferred by the part that needs it.
namespace repogate {

using Definitions = std::map<std::string, std::string>;

// A value that a finding or an error may have to point at.
template <typename Value>
struct Placed {
    Value value;
    Place place;
};

// Whether a check's section is in the file.
enum class Presence : uint8_t { Inferred, Configured, Off };

struct TestSettings {
    struct Pattern {
        Globs paths;
        Regex match;
    };
    std::map<std::string, Placed<std::string>> macros;
    std::vector<Pattern> patterns;
    Globs files;
};

struct StatusWords {
    Strings claimed;
    Strings open;
    Strings absent;
};

enum class IdUse : uint8_t { Unique, PerSection, Repeated };

struct MatrixSettings {
    std::string path;
    Place place;
    std::optional<Regex> id;
    std::map<std::string, Strings> columns; // from a role to headers
    std::optional<StatusWords> statuses;
    bool needsIdInTest = false;
    std::optional<IdUse> ids;
};

struct CMakeSettings {
    Definitions define;
    std::vector<Placed<std::string>> include;
};

struct LabelSettings {
    struct Requirement {
        Regex name;
        std::string label;
    };
    Presence presence = Presence::Inferred;
    std::optional<std::map<std::string, std::string>> known; // with their descriptions
    std::optional<std::string> evidence;
    std::vector<Requirement> require;
};

enum class Dialect : uint8_t { GitHub, MkDocs };

struct DocsSettings {
    struct Mentions {
        std::string page;
        Globs every;
        Place place;
    };
    Presence presence = Presence::Inferred;
    std::optional<Dialect> dialect;
    std::vector<Placed<Glob>> cite;
    std::vector<Mentions> mentions;
    std::map<std::string, Placed<std::string>> generated; // from a page to its generator
};

struct ArtifactSettings {
    Presence presence = Presence::Inferred;
    std::vector<std::pair<Glob, std::string>> forbid; // with the reason
    std::optional<uint64_t> maxSize;
    std::map<std::string, Placed<std::string>> pins;
    std::vector<Placed<Glob>> fixtures;
};

// As xgettext's --keyword. Arguments count from 1; 0 is none.
struct Keyword {
    std::string name;
    size_t message = 1;
    size_t plural = 0;
    size_t context = 0;
};

struct CatalogueSettings {
    Glob path;
    Place place;
    Globs sources;
    std::vector<Keyword> keywords;
    Strings sinks;
    std::optional<Regex> pattern;
};

struct LayerSettings {
    std::string name;
    Place place;
    Globs paths;
    Strings uses;
    Strings forbid;
};

enum class Policy : uint8_t { Gate, Record, OptIn };
const Views& policyNames();

struct Comparison {
    std::string actual;
    std::string reference;
    double relative = 0;
    double absolute = 0;
    Place place;
};

struct SuiteSettings {
    std::string name;
    Place place;
    Strings run;
    Strings executables;
    std::optional<std::string> dir;
    Definitions env;
    std::optional<Placed<std::string>> format;
    std::optional<std::string> results;
    Policy policy = Policy::Gate;
    std::optional<std::string> baseline;
    std::optional<double> timeoutSeconds;
    std::vector<Comparison> compare;
};

struct Config {
    Globs exclude;
    TestSettings tests;
    std::optional<std::vector<MatrixSettings>> matrices;
    CMakeSettings cmake;
    LabelSettings labels;
    DocsSettings docs;
    ArtifactSettings artifacts;
    std::optional<std::vector<CatalogueSettings>> catalogues;
    std::vector<LayerSettings> layers;
    std::vector<SuiteSettings> suites; // in name order
    std::vector<Placed<Glob>> auditInclude;
    std::map<const Rule*, Severity> rules;
    std::vector<Allowance> allow;
};

// These throw Error, naming the file and the line.
Config parseConfig(std::string path, std::string text);
std::vector<Allowance> parseAllowFile(std::string path, std::string text);

// Throws Error on a bad specification.
Keyword parseKeyword(std::string_view specification);

} // namespace repogate

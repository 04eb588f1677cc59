#include "findings/rules.h"

#include "base/error.h"
#include "base/nearest.h"
#include "base/paths.h"
#include "catalogue/catalogue.h"

namespace repogate {

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "off";
}

std::string Rule::commandOfExample() const {
    return example["command"].isNull() ? std::string(familyOf(name)) : example["command"].text;
}

const std::vector<Rule>& allRules() {
    static const std::vector<Rule> rules = [] {
        std::vector<Rule> loaded;
        for (const std::string_view file : catalogueNames("rules")) {
            for (const Node& entry : catalogue(file).items) {
                loaded.push_back({joinPath(stemOf(file), entry.key),
                                  entry["severity"].text == "warning" ? Severity::Warning : Severity::Error,
                                  entry["summary"].text, entry["why"].text, entry["help"].text, entry["example"]});
            }
        }
        return loaded;
    }();
    return rules;
}

const Rule& ruleNamed(std::string_view name) {
    for (const Rule& rule : allRules()) {
        if (rule.name == name) return rule;
    }
    Views names;
    for (const Rule& rule : allRules()) names.emplace_back(rule.name);
    fail("unknown rule '{}'{}", name, didYouMean(name, names));
}

std::string_view familyOf(std::string_view ruleName) { return ruleName.substr(0, ruleName.find('/')); }

} // namespace repogate

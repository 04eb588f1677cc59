#include "app/commands.h"
#include "base/console.h"

namespace repogate {
namespace {

std::string wrapped(std::string_view paragraph) {
    constexpr size_t width = 100;
    std::string text;
    for (const std::string_view word : splitWords(paragraph)) {
        if (!text.empty()) text += text.size() - lineStart(text, text.size()) + word.size() >= width ? '\n' : ' ';
        text += word;
    }
    return text;
}

std::string explanationOf(const Rule& rule) {
    std::string text = formatted("{} ({})\n\n{}\n\n{}\n\nExample:\n", rule.name, nameOf(rule.severity),
                                 wrapped(rule.summary), wrapped("Why: " + rule.why));
    for (const Node& file : rule.example["files"].items) {
        text += formatted("  {}\n", file.key);
        for (const std::string_view line : splitLines(file.text)) text += formatted("    | {}\n", line);
    }
    for (const std::string& command : rule.example["setup"].texts()) text += formatted("  $ {}\n", command);
    return text + formatted("  $ repogate {}\n\n{}\n", rule.commandOfExample(), wrapped("Remedy: " + rule.help));
}

void writeRule(const Rule& rule, JsonWriter& json) {
    json.beginObject()
        .member("name", rule.name)
        .member("severity", nameOf(rule.severity))
        .member("summary", rule.summary);
    json.member("why", rule.why).member("help", rule.help).endObject();
}

int explain(const Arguments& arguments) {
    std::vector<const Rule*> rules;
    for (const std::string& name : arguments.operands) rules.push_back(&ruleNamed(name));
    for (size_t i = 0; arguments.operands.empty() && i < allRules().size(); ++i) rules.push_back(&allRules()[i]);
    if (wantsJson(arguments)) {
        JsonWriter json;
        json.beginObject().member("schema", 1).key("rules").beginArray();
        for (const Rule* rule : rules) writeRule(*rule, json);
        printOut(json.endArray().endObject().take());
        return 0;
    }
    for (const Rule* rule : rules)
        printOut(arguments.operands.empty() ? formatted("{:<33}{}\n", rule->name, rule->summary)
                                            : explanationOf(*rule));
    return 0;
}

} // namespace

Command explainCommand() {
    return {"explain",
            "[RULE...]",
            "Say what a rule checks, why, and how to mend it; with no rule, list them",
            {},
            {"matrix/unbacked-claim", ""},
            explain};
}

} // namespace repogate

#include "scan/includes.h"

#include "scan/preprocessor.h"

namespace repogate {

Views findIncludes(std::string_view text) {
    // Nothing after the last one needs lexing, and that is most of a file.
    size_t last = npos;
    for (const std::string_view word : {"include", "import"}) {
        for (size_t at = findText(text, word); at != npos; at = findText(text, word, at + 1))
            last = last == npos ? at : std::max(last, at);
    }
    if (last == npos) return {};
    const Source source(text.substr(0, lineEnd(text, last)), *languageOf("x.c"));
    const Preprocessor preprocessor(source);
    Views includes;
    for (const Preprocessor::Directive& directive : preprocessor.directives) {
        const std::string_view argument = directive.argument.of(text);
        const bool isInclude = directive.name.starts_with("include") || directive.name == "import";
        if (isInclude && argument.size() > 2 && contains("<\"", argument[0]) &&
            !preprocessor.at(directive.span.begin).isDead) {
            includes.push_back(argument.substr(1, argument.find_first_of(">\"", 1) - 1));
        }
    }
    return includes;
}

} // namespace repogate

#include "base/paths.h"
#include "claims/citation.h"
#include "claims/vocabulary.h"

namespace repogate {
namespace {

using Outcome = Citation::Outcome;
using Form = Citation::Form;

bool isCutShort(std::string_view text) { return contains(text, "...") || contains(text, "\xE2\x80\xA6"); }

bool isUrl(std::string_view text) {
    return contains(text, "://") || text.starts_with("mailto:") || text.starts_with("www.");
}

bool hasRunnerPrefix(std::string_view name) {
    const char next = charAt(name, 4);
    return (name.starts_with("test_") && name.size() > 5) ||
           (name.starts_with("Test") && (isUpper(next) || next == '_')) || (name.starts_with("test") && isUpper(next));
}

Form formOf(std::string_view text) {
    if (!allOf(text, [](char c) { return isWordChar(c) || contains(".:#/*()[]-", c); }) || !isAlpha(charAt(text, 0)))
        return Form::None;
    if (contains(text, "::")) return Form::Scoped;
    if (contains(text, '#')) return Form::Hashed;
    if (contains(text, '/')) return Form::Slashed;
    if (const size_t dot = text.find('.'); dot != npos)
        return dot > 0 && isAlpha(charAt(text, dot + 1)) && text.size() > 4 ? Form::Dotted : Form::None;
    if (contains(text, '_')) return Form::Snake;
    const auto hump =
        std::adjacent_find(text.begin(), text.end(), [](char a, char b) { return isLower(a) && isUpper(b); });
    return hump != text.end() ? Form::Camel : Form::None;
}

struct PathAndRest {
    std::string_view path;
    std::string_view name;
    std::string_view line;
};

// path::name, path#name, path > title, path:12, path#L12
PathAndRest splitAfterPath(std::string_view text) {
    for (size_t at = text.find_first_of(":#>"); at != npos; at = text.find_first_of(":#>", at + 1)) {
        const std::string_view path = trimmed(text.substr(0, at));
        if (!hasFileExtension(path) && !(text.substr(at, 2) == "::" && contains(path, '/'))) continue;
        const std::string_view rest = trimmed(trimmed(text.substr(at), ":#>"));
        const std::string_view number = rest.substr(rest.starts_with('L') ? 1 : 0);
        const bool isLine = isDigit(charAt(number, 0)) && number.find_first_not_of("0123456789-:L") == npos;
        return {path, isLine ? "" : rest, isLine ? number : ""};
    }
    return {text};
}

std::string_view withoutMarks(std::string_view text) {
    const bool isEnclosed = text.size() > 2 && text.front() == text.back() && contains("`\"'", text.front());
    return isEnclosed ? text.substr(1, text.size() - 2) : text;
}

} // namespace

Resolver::Resolver(const Project& project, std::string_view folder, Mode mode, const IdIndex* ids)
    : project_(project), paths_(project.fact<CitedPaths>()), folder_(folder), mode_(mode), ids_(ids) {}

const TestNames& Resolver::names() const {
    if (names_ == nullptr) names_ = &project_.fact<TestNames>();
    return *names_;
}

Citation Resolver::resolved(std::string_view text, const TestNames::Found& found) const {
    using Breadth = Citation::Breadth;
    return {.text = text,
            .name = text,
            .outcome = Outcome::Resolved,
            .breadth = found.isNamed  ? Breadth::Named
                       : found.isFile ? Breadth::File
                                      : Breadth::Group,
            .tests = paths_.ofTests(found.tests)};
}

// Whether text that matches no file was nonetheless meant as a path. `create/edit` and `Node.js` were not.
bool Resolver::isPathShaped(const Piece& piece, std::string_view path) const {
    if (piece.isLink) return true;
    if (path.find_first_of(" $=~(|\"") != npos || !anyOf(path, isWordChar)) return false;
    const size_t slash = path.find('/');
    const std::string_view first = path.substr(0, slash);
    const bool startsInTree = slash != npos && !first.empty() && project_.files().isFolder(first);
    const bool isFile = hasFileExtension(path) || (slash != npos && !extensionOf(path).empty() &&
                                                   project_.pathIndex().hasExtension(extensionOf(path)));
    if (mode_ == Mode::Notes) return startsInTree && (isFile || piece.isMarked || path.ends_with('/'));
    if (path.starts_with('/') || (slash != npos && contains(first, '.') && !first.starts_with('.') && !startsInTree))
        return false;
    if (isFile && slash == npos) {
        const bool isProduct = extensionOf(path) == ".js" && isUpper(path[0]) && !piece.isMarked;
        const bool isMember = extensionOf(path).size() == 2 && !project_.pathIndex().hasExtension(extensionOf(path));
        return !isProduct && !isMember && !path.starts_with('.') && anyOf(stemOf(path), isWordChar);
    }
    return isFile || (path.ends_with('/') && (piece.isMarked || piece.standsAlone)) ||
           (startsInTree && (piece.isMarked || piece.standsAlone));
}

bool Resolver::isTestShaped(std::string_view text) const {
    const Views parts = TestNames::components(text);
    if (parts.empty() || formOf(text) == Form::None) return false;
    if (anyOf(parts, hasRunnerPrefix) && (hasRunnerPrefix(parts.back()) || parts.size() > 1)) return true;
    if (parts.size() > 1 && names().isScope(parts[parts.size() - 2])) {
        // A page may just as well be naming a function of that class or module.
        const bool isProse = formOf(text) == Form::Slashed && formOf(parts.back()) == Form::None;
        return !isProse &&
               (mode_ != Mode::Page || !paths_.haveSymbol(names().filesOfScope(parts[parts.size() - 2]), parts.back()));
    }
    return ids_ != nullptr && anyOf(ids_->findIn(text), [&](const IdIndex::Hit& hit) {
               return hit.span.size() < text.size() &&
                      (charAt(text, hit.span.end) == '_' || charAt(text, hit.span.begin - 1) == '_');
           });
}

TestNames::Found Resolver::findInFiles(std::string_view name, const FileIds& files) const {
    TestNames::Found found = names().byName(name, files);
    if (found.empty() && contains(name, "::")) found = names().byName(replaced(name, "::", " > "), files);
    if (found.empty() && contains(name, ' '))
        found = names().byName(replaced(name, " ", "_"), files); // as Go spells subtests
    return found.empty() && (contains(name, ' ') || isIdShaped(name)) ? names().byTitleWords(name, files) : found;
}

void Resolver::narrowToName(Citation& citation) const {
    const FileIds files = citation.tests->files;
    if (mode_ != Mode::Code) {
        const TestNames::Found found = findInFiles(withoutMarks(citation.name), files);
        if (!found.empty()) {
            citation.breadth = found.isNamed ? Citation::Breadth::Named : Citation::Breadth::Group;
            citation.tests = paths_.ofTests(found.tests);
            return;
        }
    }
    const bool declaresTests =
        anyOf(files, [&](FileId file) { return project_.fact<Inventory>().rangeIn(file).size() > 0; });
    const bool wantsTest = mode_ == Mode::Tests && (declaresTests || hasRunnerPrefix(citation.name));
    citation.tests = paths_.ofTests({}, files);
    const bool isInCode = !contains(citation.name, ' ') && paths_.haveSymbol(files, citation.name);
    if (mode_ == Mode::Tests && !declaresTests) {
        // A framework that is not known here may well have it.
        const auto hasText = [&](FileId file) {
            return contains(project_.files().text(file).value_or(""), withoutMarks(citation.name));
        };
        citation.outcome = isInCode || (contains(citation.name, ' ') && files.size() == 1 && anyOf(files, hasText))
                               ? Outcome::Unchecked
                               : Outcome::MissingTest;
    } else if (wantsTest || !isInCode) {
        citation.outcome = mode_ == Mode::Code    ? Outcome::MissingSymbol
                           : mode_ == Mode::Notes ? Outcome::Resolved
                                                  : Outcome::MissingTest;
    }
}

void Resolver::narrowToLine(Citation& citation) const {
    const Snapshot& files = project_.files();
    const auto& inventory = project_.fact<Inventory>();
    const Views numbers = split(citation.line.substr(0, citation.line.find(':')), '-');
    const int64_t first = parseInteger(numbers[0]).value_or(0);
    const int64_t last = parseInteger(trimmed(numbers.back(), "L")).value_or(first);
    TestIds ids;
    bool declaresTests = false;
    for (const FileId file : citation.tests->files) {
        const Span range = inventory.rangeIn(file);
        declaresTests = declaresTests || range.size() > 0;
        const auto lineOf = [&](size_t offset) { return int64_t{files.lines(file).place("", offset).line}; };
        for (size_t id = range.begin; id < range.end; ++id) {
            const Test& test = inventory.tests[id];
            if (lineOf(test.end - 1) >= first && lineOf(test.begin) <= last) ids.push_back(static_cast<TestId>(id));
        }
    }
    if (!declaresTests) return;
    if (ids.empty() && mode_ == Mode::Tests) citation.outcome = Outcome::MissingTest;
    citation.breadth = Citation::Breadth::Named;
    citation.tests = paths_.ofTests(std::move(ids), citation.tests->files);
}

// path (name, name). Returns whether the brackets held any test, present or missing: if so, only those count.
bool Resolver::addNamesWithin(const Piece& piece, const Citation& file, Citations& citations) const {
    if (piece.within.empty() || mode_ == Mode::Code || file.tests->ids.empty()) return false;
    const size_t before = citations.size();
    const FileIds& files = file.tests->files;
    // Where every test's name has a runner's prefix, a word without one is about something else.
    const auto isPrefixed = [&](TestId id) {
        return anyOf(project_.fact<Inventory>().tests[id].partList(), hasRunnerPrefix);
    };
    const bool needsPrefix = isPrefixed(file.tests->ids.front()) ||
                             isPrefixed(file.tests->ids[file.tests->ids.size() / 2]) ||
                             isPrefixed(file.tests->ids.back());
    const auto addIfFound = [&](std::string_view name, bool mayBePartial) {
        const TestNames::Found found = mayBePartial ? findInFiles(name, files) : names().exactly(name, files);
        if (!found.empty() && !found.isFile) citations.push_back(resolved(name, found));
        return !found.empty();
    };
    if (addIfFound(withoutMarks(piece.within), false)) return citations.size() > before;
    for (const std::string_view segment : splitSegments(piece.within)) {
        if (addIfFound(withoutMarks(segment), splitWords(segment).size() > 2)) continue;
        for (const Piece& inner : splitPieces(segment)) {
            const Form form = formOf(inner.text);
            if ((form == Form::None && !inner.isMarked) || isCutShort(inner.text) || addIfFound(inner.text, true))
                continue;
            const bool isName = !needsPrefix && inner.standsAlone && form != Form::None && form != Form::Slashed &&
                                !paths_.haveSymbol(files, inner.text);
            if (hasFileExtension(inner.text)) {
                if (!piece.isLink) resolvePiece(inner, {}, citations);
            } else if (mode_ == Mode::Tests &&
                       (isTestShaped(inner.text) ||
                        (isName && !piece.isLink && (anyOf(inner.text, isLower) || contains(inner.text, '*')) &&
                         inner.text.size() > 7))) {
                citations.push_back({.text = inner.text,
                                     .path = file.path,
                                     .name = inner.text,
                                     .outcome = Outcome::MissingTest,
                                     .tests = paths_.ofTests({}, files)});
            }
        }
    }
    return std::any_of(citations.begin() + static_cast<ptrdiff_t>(before), citations.end(),
                       [](const Citation& citation) { return !citation.name.empty(); });
}

bool Resolver::resolvePath(const Piece& piece, Citations& citations) const {
    PathAndRest parts = splitAfterPath(piece.text);
    if (piece.isLink) parts = {parts.path.substr(0, parts.path.find_first_of("#?")), "", parts.line};
    const bool mayBePath =
        piece.isLink || parts.path.find_first_of("/.\\") != npos || project_.files().find(parts.path) != noFile;
    if (!mayBePath || !anyOf(parts.path, isAlnum)) return false;
    // Most dotted names are Suite.Name, and need no search of the paths.
    if (!piece.isLink && !contains(parts.path, '/') && !hasFileExtension(parts.path) && mode_ != Mode::Code &&
        !names().byName(piece.text, {}).empty())
        return false;

    Citation citation{piece.text, parts.path, parts.name, parts.line, Outcome::Resolved};
    citation.isLink = piece.isLink;
    citation.tests = paths_.find(parts.path, folder_, piece.isLink);
    if (!citation.tests) {
        const bool isFolderAndTest = !hasFileExtension(parts.path) && hasRunnerPrefix(baseName(parts.path));
        if (isFolderAndTest || !isPathShaped(piece, parts.path)) return false;
        if (mode_ != Mode::Code && !piece.isLink && !names().byName(piece.text, {}).empty()) return false;
        citation.outcome = Outcome::MissingPath;
    } else if (citation.tests->files.empty()) {
        if (project_.files().resolve(joinPath(piece.isLink ? folder_ : "", parts.path)).kind !=
            Destination::Kind::Foreign)
            citation.outcome = Outcome::Unchecked;
    } else if (!parts.name.empty()) {
        narrowToName(citation);
    } else if (!parts.line.empty()) {
        if (mode_ != Mode::Code) narrowToLine(citation);
    } else if (addNamesWithin(piece, citation, citations)) {
        return true;
    }
    citations.push_back(std::move(citation));
    return true;
}

void Resolver::resolveName(const Piece& piece, const FileIds& within, Citations& citations) const {
    const std::string text = replaced(replaced(piece.text, "\\_", "_"), "\\*", "*");
    const Form form = formOf(text);
    // Amid prose, a plain word is only a word, even if a test has that name.
    const bool isDeliberate = mode_ == Mode::Tests && (piece.standsAlone || piece.isMarked);
    if (mode_ == Mode::Code || (form == Form::None && !isDeliberate && !anyOf(text, isDigit))) return;
    TestNames::Found found = names().byName(text, within);
    if (found.empty() && isDeliberate && isIdShaped(text)) found = names().byTitleWords(text, within);
    // In notes, a class that is merely mentioned must not stand for the suite that tests it.
    if (!found.empty() && (mode_ != Mode::Notes || found.isNamed || contains(text, '*'))) {
        Citation citation = resolved(piece.text, found);
        citation.form = form;
        if (found.isNamed || !addNamesWithin(piece, citation, citations)) citations.push_back(std::move(citation));
    } else if (mode_ != Mode::Notes &&
               (isTestShaped(text) || (!within.empty() && piece.standsAlone && form != Form::None))) {
        citations.push_back({.text = piece.text,
                             .name = piece.text,
                             .outcome = Outcome::MissingTest,
                             .form = form,
                             .tests = paths_.ofTests({}, within)});
    } else if (isDeliberate) {
        citations.push_back({.text = piece.text, .name = piece.text, .form = piece.standsAlone ? form : Form::None});
    }
}

// Text with spaces in it, taken whole: a title, or a file and a title.
bool Resolver::resolvePhrase(std::string_view text, bool isMarked, const FileIds& within, Citations& citations) const {
    constexpr size_t longestTitle = 1000;
    if (mode_ == Mode::Code || text.size() > longestTitle || (mode_ != Mode::Tests && !isMarked)) return false;
    const std::string title = replaced(text, "\\|", "|");
    TestNames::Found found = contains(title, " > ") ? names().byName(title, within) : names().exactly(title, within);
    // Two plain words, as in "code review", are too likely to be in some title by chance.
    if (found.empty() && (mode_ == Mode::Tests || mode_ == Mode::Page) && (isMarked || splitWords(title).size() > 2))
        found = names().byTitleWords(title, within);
    if (!found.empty()) {
        citations.push_back(resolved(text, found));
        citations.back().form = isMarked ? Form::MarkedTitle : Form::PlainTitle;
        return true;
    }
    const PathAndRest parts = splitAfterPath(text);
    if (!contains(parts.name, ' ') || contains(parts.path, ' ') || contains(parts.path, '`') ||
        contains(parts.path, '('))
        return false;
    Citations attempt;
    resolvePath({.text = text, .isMarked = true, .standsAlone = true}, attempt);
    // After `file: ` may come a description as well as a title; after `file::` in backticks, only a title.
    const bool mustResolve = isMarked && !contains(text, ": ") && !text.ends_with(')');
    if (attempt.empty() || (!attempt[0].leadsToTests() && !mustResolve)) return false;
    append(citations, attempt);
    return true;
}

void Resolver::resolveSpaced(const Piece& piece, const FileIds& within, Citations& citations) const {
    if (resolvePhrase(piece.text, true, within, citations)) return;
    const bool isCommand = isShellCommand(piece.text);
    if (!isCommand && paths_.find(piece.text, folder_, false) && resolvePath(piece, citations)) return;
    // `golden (whole file)` and `a.cpp, b.cpp` hold citations of their own.
    Citations inner;
    for (const std::string_view segment :
         isCommand || contains(piece.text, '`') ? Views{} : splitSegments(piece.text)) {
        std::vector<Piece> pieces = splitPieces(segment);
        if (pieces.size() != 1 || pieces[0].text.size() == piece.text.size()) {
            inner.clear();
            break;
        }
        pieces[0].isMarked = true;
        resolvePiece(pieces[0], within, inner);
    }
    if (anyOf(inner, [](const Citation& citation) { return citation.outcome != Outcome::Unchecked; }))
        return append(citations, inner);
    if (mode_ != Mode::Tests) return;
    citations.push_back(
        {.text = piece.text,
         .name = piece.text,
         .form = piece.standsAlone && !isCommand && !isCutShort(piece.text) ? Form::MarkedTitle : Form::None});
}

void Resolver::resolvePiece(const Piece& piece, const FileIds& within, Citations& citations) const {
    const size_t before = citations.size();
    if (!piece.isLink && contains(piece.text, ' ') && !piece.text.ends_with(']')) {
        resolveSpaced(piece, within, citations);
    } else if (isUrl(piece.text) || isCutShort(piece.text) || (piece.isLink && piece.text.starts_with('#'))) {
        if (mode_ == Mode::Tests) citations.push_back({.text = piece.text});
    } else if (!resolvePath(piece, citations)) {
        resolveName(piece, within, citations);
    }
    // Brackets after something that is no file may hold citations of their own.
    const bool tookBrackets =
        citations.size() > before && citations.back().outcome != Outcome::Unchecked && mode_ != Mode::Code;
    for (const std::string_view segment : tookBrackets || piece.isLink ? Views{} : splitSegments(piece.within)) {
        for (Piece inner : splitPieces(segment)) {
            inner.standsAlone = false;
            inner.within = {};
            resolvePiece(inner, within, citations);
        }
    }
}

Citations Resolver::resolveCell(std::string_view cell, const FileIds& within) const {
    Citations citations;
    // What is struck through has been withdrawn.
    for (size_t open = cell.find("~~"); open != npos; open = cell.find("~~")) {
        const size_t close = cell.find("~~", open + 2);
        if (close == npos) break;
        append(citations, resolveCell(cell.substr(0, open), within));
        cell.remove_prefix(close + 2);
    }
    const Views segments = splitSegments(cell);
    if (segments.size() > 1 && !contains(cell, '`') && resolvePhrase(trimmed(cell), false, within, citations))
        return citations;
    for (const std::string_view segment : segments) {
        const bool isPlainPhrase = contains(segment, ' ') && !contains(segment, '`');
        if (isPlaceholder(segment) || (isPlainPhrase && resolvePhrase(segment, false, within, citations))) continue;
        const size_t before = citations.size();
        for (const Piece& piece : isPlainPhrase&& isShellCommand(segment) ? std::vector<Piece>{} : splitPieces(segment))
            resolvePiece(piece, within, citations);
        if (mode_ == Mode::Tests && citations.size() == before) {
            citations.push_back({.text = segment,
                                 .name = segment,
                                 .form = isPlainPhrase && !isShellCommand(segment) && !isCutShort(segment)
                                             ? Form::PlainTitle
                                             : Form::None});
        }
    }
    return citations;
}

} // namespace repogate

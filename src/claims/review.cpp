#include "claims/review.h"

#include "base/digest.h"
#include "formats/escape.h"

namespace repogate {
namespace {

constexpr std::string_view lockHeader = "# repogate.lock format 1";

std::string briefDigest(std::string_view bytes) { return sha256(bytes).substr(0, 16); }

// Without comments, and without white space except where it parts two words, or indents Python.
std::string normalisedCode(const Source& source, Span span) {
    std::string code;
    std::vector<size_t> indents;
    ptrdiff_t depth = 0;
    for (size_t at = span.begin; at < std::min(span.end, source.code.size());) {
        const char c = source.code[at];
        if (!isSpace(c)) {
            const bool isInString = c == Source::filler || c == '"' || c == '\'';
            if (source.text[at] != '\r') code += isInString ? source.text[at] : c;
            depth += contains("([{", c) ? 1 : contains(")]}", c) ? -1 : 0;
            ++at;
            continue;
        }
        const size_t next = skipSpace(source.code, at);
        const size_t lineBreak = Span{at, next}.of(source.code).rfind('\n');
        if (source.language.isIndented && lineBreak != npos && depth == 0 && next < span.end) {
            const size_t indent = next - at - lineBreak;
            while (!indents.empty() && indents.back() >= indent) indents.pop_back();
            indents.push_back(indent);
            code.append(1, '\n').append(indents.size(), ' ');
        } else if (!code.empty() && isWordChar(code.back()) && isWordChar(charAt(source.code, next)) &&
                   next < span.end) {
            code += ' ';
        }
        at = next;
    }
    return code;
}

// For a test that CTest or a manifest registers, the code is that of the files that it runs.
std::vector<std::string> digestTests(const Project& project, const std::vector<bool>& isWanted) {
    static const Language plainText;
    const auto& inventory = project.fact<Inventory>();
    std::map<FileId, std::vector<std::pair<TestId, Span>>> spansByFile;
    for (TestId id = 0; id < inventory.tests.size(); ++id) {
        const Test& test = inventory.tests[id];
        if (isWanted[id] && test.end > test.begin) spansByFile[test.file].push_back({id, {test.begin, test.end}});
    }
    for (const auto& [file, runners] : inventory.runnersOfFile) {
        for (const TestId id : runners) {
            if (isWanted[id] && languageOf(project.files().path(file)) != nullptr)
                spansByFile[file].push_back({id, {0, npos}});
        }
    }
    FileIds files;
    for (const auto& [file, spans] : spansByFile) files.push_back(file);
    std::vector<Strings> digestsOfFile(files.size());
    project.forEachText(files, [&](size_t i, std::string_view text) {
        const Language* language = languageOf(project.files().path(files[i]));
        const Source source(text, language != nullptr ? *language : plainText);
        for (const auto& [id, span] : spansByFile.at(files[i]))
            digestsOfFile[i].push_back(briefDigest(normalisedCode(source, span)));
    });
    std::vector<std::string> digests(inventory.tests.size());
    for (size_t i = 0; i < files.size(); ++i) {
        for (size_t k = 0; k < digestsOfFile[i].size(); ++k)
            digests[spansByFile[files[i]][k].first] += digestsOfFile[i][k];
    }
    return digests;
}

std::string lockField(std::string_view text) {
    std::string field;
    for (const char c : text)
        field += contains("%\t\r\n=", c) ? formatted("%{:02X}", static_cast<int>(c)) : std::string(1, c);
    return field;
}

} // namespace

std::vector<ReviewedClaim> fingerprintClaims(const Project& project, const Trace& trace) {
    const std::vector<Test>& tests = project.fact<Inventory>().tests;
    std::vector<bool> isWanted(tests.size());
    for (const TracedRow& traced : trace.rows) {
        for (const TestId id : traced.row->isClaimed ? traced.evidence() : TestIds{}) isWanted[id] = true;
    }
    const std::vector<std::string> digests = digestTests(project, isWanted);

    std::vector<ReviewedClaim> claims;
    std::map<Reviews::key_type, size_t> uses;
    for (const TracedRow& traced : trace.rows) {
        ReviewedClaim claim{&traced, {traced.matrix->settings.path, traced.row->id}};
        if (const size_t use = ++uses[claim.key]; use > 1) claim.key.second += formatted("#{}", use);
        if (!traced.row->isClaimed) continue;
        std::string cells;
        for (const Cell& cell : traced.row->source->cells)
            cells.append(joined(splitWords(cell.text), " ")).append(1, '\n');
        claim.fingerprint.row = briefDigest(cells);
        for (const TestId id : traced.evidence()) {
            // Two tests may share a name.
            std::string& digest = claim.fingerprint.tests[tests[id].name()];
            digest = briefDigest(digest + digests[id] + (tests[id].isLive() ? "" : "dead"));
        }
        claims.push_back(std::move(claim));
    }
    return claims;
}

std::optional<Reviews> readReviews(const Snapshot& files) {
    const auto text = files.settingsText(lockFileName);
    if (!text) return std::nullopt;
    const Views lines = splitLines(*text);
    if (lines.empty() || lines[0] != lockHeader) {
        fail("{}:1: the first line must be '{}'; a later format needs a later repogate", lockFileName, lockHeader);
    }
    Reviews reviews;
    for (size_t i = 1; i < lines.size(); ++i) {
        if (trimmed(lines[i]).empty()) continue;
        const Views fields = split(lines[i], '\t');
        if (fields.size() < 3)
            fail("{}:{}: not a review; if a merge left this line, keep either side", lockFileName, i + 1);
        Fingerprint fingerprint{std::string(fields[2])};
        for (size_t k = 3; k < fields.size(); ++k) {
            const size_t equals = std::min(fields[k].find('='), fields[k].size());
            fingerprint.tests[percentDecoded(fields[k].substr(0, equals))] = trimmed(fields[k].substr(equals), "=");
        }
        reviews[{percentDecoded(fields[0]), percentDecoded(fields[1])}] = std::move(fingerprint);
    }
    return reviews;
}

std::string formatReviews(const Reviews& reviews) {
    std::string text = formatted("{}\n", lockHeader);
    for (const auto& [key, fingerprint] : reviews) {
        text += formatted("{}\t{}\t{}", lockField(key.first), lockField(key.second), fingerprint.row);
        for (const auto& [name, digest] : fingerprint.tests) text += formatted("\t{}={}", lockField(name), digest);
        text += '\n';
    }
    return text;
}

} // namespace repogate

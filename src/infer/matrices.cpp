#include "infer/matrices.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "formats/markdown_tables.h"
#include "infer/checks.h"
#include "infer/file_kinds.h"

namespace repogate {
namespace {

bool isDataName(std::string_view extension) {
    return isAmong(extension, std::array{".csv", ".tsv", ".yaml", ".yml", ".json"});
}

bool mentionsClaims(std::string_view text) {
    const std::string lower = lowered(text);
    return anyOf(Views{"test", "status", "evidence", "verif", "cover", "proof"},
                 [&](std::string_view word) { return contains(lower, word); });
}

// A quick look, so that few files are parsed.
bool mayBeMatrix(std::string_view path, std::string_view text) {
    static const Regex idHeading(R"(#+ +[*`\[]*[A-Z][A-Z]*[-_.]?[\w.-]*\d)");
    static const Regex idRecord(
        R"re((?i:id|requirement)"?: *["']?[A-Za-z][\w.]*[-_][\w.-]*\d|[\n{, ]["']?[A-Z]\w*[-_][^\s:"']*\d["']?:)re");
    static const Regex claimKey(R"re((?i)(status|tests?|verified.?by|evidence)\w*"?:)re");
    const std::string extension = lowered(extensionOf(path));
    if (extension == ".csv" || extension == ".tsv") return mentionsClaims(text.substr(0, 2048));
    if (!isMarkdown(path)) return idRecord.foundIn(text) && claimKey.foundIn(text);
    for (const Table& table : findTableCandidates(text)) {
        if (hasMatrixName(path) || mentionsClaims(table.header.line.of(text))) return true;
    }
    if (contains(text, "```csv")) return true;
    for (size_t at = findText(text, "# "); at != npos; at = findText(text, "# ", at + 1)) {
        const bool startsWithCapitals =
            at + 3 < text.size() && !isLower(text[at + 2]) && !isLower(text[at + 3]) && text[at + 3] != ' ';
        if (startsWithCapitals && idHeading.matchesStartOf(text.substr(at, 80))) return mentionsClaims(text);
    }
    return false;
}

struct Signs {
    size_t rows = 0;
    size_t withId = 0;
    size_t withStatus = 0;
    size_t citing = 0;    // rows whose tests column has something shaped like a test
    size_t resolving = 0; // of those, rows where it leads to one
    size_t claims = 0;
    size_t listingTests = 0; // rows of a table whose subject is the tests themselves
};

Signs signsOf(const Project& project, const Matrix& matrix) {
    constexpr size_t enough = 200;
    const Resolver resolver(project, folderOf(matrix.settings.path), Resolver::Mode::Tests, nullptr);
    Signs signs;
    for (size_t i = 0; i < matrix.rows.size(); i += std::max<size_t>(1, matrix.rows.size() / enough)) {
        const Row& row = matrix.rows[i];
        Citations citations;
        for (const Cell& cell : row.source->cells) {
            if (row.roleOf(cell) == Role::Tests) append(citations, resolver.resolveCell(cell.text));
        }
        ++signs.rows;
        signs.withId += row.hasId && isIdShaped(row.id) ? 1 : 0;
        signs.withStatus += !row.status.empty() && row.unknownStatuses.empty() ? 1 : 0;
        signs.claims += row.isClaimed ? 1 : 0;
        // A glob says little: any list of file patterns has some that match tests.
        std::erase_if(citations, [](const Citation& c) {
            return c.outcome == Citation::Outcome::Unchecked || contains(c.path, '*');
        });
        signs.citing += citations.empty() ? 0 : 1;
        signs.resolving += anyOf(citations, [](const Citation& c) { return c.leadsToTests(); }) ? 1 : 0;
        signs.listingTests += row.sheet->roles[0] == Role::Tests ? 1 : 0;
    }
    return signs;
}

// How many of the candidates' IDs tests carry, for each candidate.
std::vector<size_t> countCarried(const Project& project, const std::vector<Matrix>& candidates,
                                 const std::vector<size_t>& which) {
    IdIndex ids;
    std::vector<std::vector<IdIndex::Key>> keys(candidates.size());
    for (const size_t i : which) {
        for (const Row& row : candidates[i].rows) {
            if (row.hasId && isIdShaped(row.id) &&
                countOf(row.id, isAlpha) + countOf(row.id, [](char c) { return c == '-'; }) > 1)
                keys[i].push_back(ids.add(row.id, std::nullopt));
        }
    }
    const CarriedIds carried(project, ids);
    std::vector<size_t> counts;
    for (const auto& own : keys)
        counts.push_back(countOf(own, [&](IdIndex::Key key) { return !carried.carriersOf(key).empty(); }));
    return counts;
}

bool isMatrixByCitations(const Matrix& matrix, const Signs& signs) {
    const bool hasIds = 2 * signs.withId >= signs.rows;
    const bool hasStatuses = 2 * signs.withStatus >= signs.rows;
    if (2 * signs.listingTests > signs.rows || signs.citing == 0) return false;
    if (hasMatrixName(matrix.settings.path))
        return hasIds ? 5 * signs.citing >= signs.claims : signs.resolving > 0 && 2 * signs.citing >= signs.claims;
    return 2 * signs.citing >= signs.claims &&
           ((hasIds && hasStatuses) || ((hasIds || hasStatuses) && 2 * signs.resolving >= signs.citing));
}

bool isMatrixByCarriedIds(const Matrix& matrix, const Signs& signs, size_t carried) {
    const size_t claims = countOf(matrix.rows, [](const Row& row) { return row.isClaimed; });
    const bool hasName = hasMatrixName(matrix.settings.path);
    const bool hasStatuses = 2 * signs.withStatus >= signs.rows;
    return carried > 0 && (hasName || hasStatuses) && (hasName && hasStatuses ? 4 : 2) * carried >= claims;
}

std::optional<Matrix> readCandidate(const Project& project, FileId id) {
    constexpr size_t largestDataFile = 8 * limits::mebibyte;
    const Snapshot& files = project.files();
    const std::string_view path = files.path(id);
    thread_local std::string text;
    try {
        files.readBytes(id, text, hasMatrixName(path) || isMarkdown(path) ? limits::parsedFileBytes : largestDataFile);
        decodeText(text);
        if (!mayBeMatrix(path, text)) return std::nullopt;
        const std::string own = std::move(text);
        Matrix matrix = readMatrix(project, id, own, {.path = std::string(path)});
        if (!matrix.rows.empty()) return matrix;
    } catch (const Error& error) {
        // Any data file may be malformed; one that is named like a matrix must not drop out in silence.
        if (hasMatrixName(path)) files.recordUnreadable(id, error);
    }
    return std::nullopt;
}

void inferMatrices(const Project& project, const FileIds& alreadyRead, Matrices& matrices) {
    FileIds ids = project.ownFiles();
    std::erase_if(ids, [&](FileId id) {
        const std::string_view path = project.files().path(id);
        const std::string extension = lowered(extensionOf(path));
        return (!isMarkdown(path) && !isDataName(extension)) || isFixture(path) || isAmong(id, alreadyRead) ||
               baseName(path).starts_with("repogate.") || contains(baseName(path), "-lock.");
    });
    std::vector<std::optional<Matrix>> read(ids.size());
    project.inParallel(ids.size(), [&](size_t i) { read[i] = readCandidate(project, ids[i]); });
    std::vector<Matrix> candidates;
    for (std::optional<Matrix>& matrix : read) {
        if (matrix) candidates.push_back(std::move(*matrix));
    }

    std::vector<Signs> signs(candidates.size());
    project.inParallel(candidates.size(), [&](size_t i) { signs[i] = signsOf(project, candidates[i]); });
    std::vector<size_t> undecided;
    for (size_t i = 0; i < candidates.size(); ++i) {
        if (!isMatrixByCitations(candidates[i], signs[i])) undecided.push_back(i);
    }
    const std::vector<size_t> carried = countCarried(project, candidates, undecided);
    for (size_t i = 0; i < candidates.size(); ++i) {
        const std::string path = candidates[i].settings.path;
        const bool fits = !std::binary_search(undecided.begin(), undecided.end(), i) ||
                          isMatrixByCarriedIds(candidates[i], signs[i], carried[i]);
        // One section headed by an ID is a decision record or a ticket.
        const bool isOneRecord =
            candidates[i].rows.size() == 1 && candidates[i].sheets[0].isRecords && candidates[i].sheets[0].isMarkdown;
        if (fits && (hasRecordName(path) || isOneRecord)) {
            matrices.passedOver.emplace_back(path, "it seems to be a plan, a report or a template");
        } else if (fits) {
            matrices.list.push_back(std::move(candidates[i]));
        } else if (signs[i].claims > 0 && (hasMatrixName(path) || (2 * signs[i].withId >= signs[i].rows &&
                                                                   signs[i].withStatus > 0 && !hasRecordName(path)))) {
            matrices.passedOver.emplace_back(path, "few of its rows cite a test or have an ID that a test carries");
        }
    }
}

void addRequested(const Project& project, const MatrixSettings& settings, Matrices& matrices) {
    const Snapshot& files = project.files();
    const std::string origin = settings.place.path.empty() ? "" : describe(settings.place) + ": ";
    FileIds ids{files.resolve(settings.path).file};
    if (ids[0] == noFile) ids = files.matching(Glob(settings.path));
    if (ids.empty()) {
        const std::string_view why = files.whyMissing(settings.path);
        fail("{}the matrix {} {}", origin, settings.path, why.empty() ? "is not a tracked file" : why);
    }
    for (const FileId id : ids) {
        const auto text = files.text(id);
        if (!text || anyOf(matrices.list, [&](const Matrix& other) { return other.file == id; })) continue;
        MatrixSettings own = settings;
        own.path = files.path(id);
        Matrix matrix = parsingFile(own.path, *text, [&] { return readMatrix(project, id, *text, own); });
        if (matrix.rows.empty())
            fail("{}{} has no matrix rows: no table, record or section in it has IDs or a column of tests", origin,
                 own.path);
        matrices.list.push_back(std::move(matrix));
    }
}

struct RequirementIds : IdIndex {
    explicit RequirementIds(const Project& project) {
        for (const Matrix& matrix : project.fact<Matrices>().list) {
            for (const Row& row : matrix.rows) {
                if (row.hasId) add(row.id, matrix.settings.id);
            }
        }
    }
};

struct ProjectTrace : Trace {
    static std::vector<const Matrix*> pointersTo(const Matrices& matrices) {
        std::vector<const Matrix*> pointers;
        for (const Matrix& matrix : matrices.list) pointers.push_back(&matrix);
        return pointers;
    }
    explicit ProjectTrace(const Project& project) : Trace(project, pointersTo(project.fact<Matrices>())) {}
};

} // namespace

Matrices::Matrices(const Project& project) {
    const auto& configured = project.config().matrices;
    for (const MatrixSettings& settings : configured.value_or(std::vector<MatrixSettings>{}))
        addRequested(project, settings, *this);
    for (const std::string& path : project.options().onlyCheck == "matrix" ? project.options().paths : Strings{}) {
        // A source file is named to see the findings in it, not to be read as a matrix.
        if (project.files().find(path) != noFile && languageOf(path) == nullptr)
            addRequested(project, {.path = path}, *this);
    }
    if (configured) return;
    FileIds alreadyRead;
    for (const Matrix& matrix : list) alreadyRead.push_back(matrix.file);
    inferMatrices(project, alreadyRead, *this);
}

const IdIndex& requirementIds(const Project& project) { return project.fact<RequirementIds>(); }

const Trace& traceOf(const Project& project) { return project.fact<ProjectTrace>(); }

} // namespace repogate

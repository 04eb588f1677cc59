// The evidence package.
#include "audit/audit.h"
#include "base/digest.h"
#include "base/paths.h"
#include "base/replace_folder.h"
#include "base/version.h"
#include "formats/csv.h"
#include "infer/matrices.h"

namespace repogate {
namespace {

constexpr std::string_view sumsName = "SHA256SUMS";

// As sha256sum writes it, which marks a line whose name has escapes.
std::string checksumLine(std::string_view digest, std::string_view path) {
    const std::string escaped = replaced(replaced(replaced(path, "\\", "\\\\"), "\n", "\\n"), "\r", "\\r");
    return formatted("{}{}  {}\n", escaped == path ? "" : "\\", digest, escaped);
}

std::string traceJson(const Audit& audit) {
    JsonWriter json;
    json.beginObject().member("schema", 1).key("rows").beginArray();
    for (size_t i = 0; i < audit.verdicts.size(); ++i) {
        writeRowMembers(audit.project, audit.trace, audit.trace.rows[i], &audit, json.beginObject());
        json.member("verdict", nameOf(audit.verdicts[i])).endObject();
    }
    return json.endArray().endObject().take();
}

std::string traceCsv(const Audit& audit) {
    Strings titles{"matrix", "line", "row", "verdict", "evidence"};
    StringMap<size_t> columnOf;
    std::vector<Strings> rows;
    for (size_t i = 0; i < audit.verdicts.size(); ++i) {
        const TracedRow& traced = audit.trace.rows[i];
        Strings evidence;
        for (const TestId id : traced.evidence())
            evidence.push_back(
                formatted("{} ({})", audit.project.fact<Inventory>().tests[id].name(), audit.describeRun(id)));
        const Place place = audit.trace.placeOf(traced);
        Strings& cells = rows.emplace_back(Strings{place.path, std::to_string(place.line), traced.row->id,
                                                   std::string(nameOf(audit.verdicts[i])), joined(evidence, "\n")});
        for (const Cell& cell : traced.row->source->cells) {
            const auto [column, isNew] = columnOf.try_emplace(traced.row->headerOf(cell), titles.size());
            if (isNew) titles.push_back(column->first);
            cells.resize(std::max(cells.size(), column->second + 1));
            cells[column->second].append(cells[column->second].empty() ? "" : "\n").append(cell.text);
        }
    }
    rows.insert(rows.begin(), titles);
    std::string csv;
    for (Strings& cells : rows) {
        cells.resize(titles.size());
        for (std::string& cell : cells) cell = csvCell(cell);
        csv.append(joined(cells, ",")).append("\r\n");
    }
    return csv;
}

void writeExceptions(const Audit& audit, JsonWriter& json) {
    json.key("allowances").beginArray();
    for (const Allowance& allowance : audit.project.config().allow) {
        json.beginObject().member("rule", allowance.rule->name).member("reason", allowance.reason);
        if (allowance.path) json.member("path", *allowance.path);
        if (allowance.subject) json.member("subject", *allowance.subject);
        if (allowance.until) json.member("until", describe(*allowance.until));
        json.endObject();
    }
    json.endArray().key("rules").beginObject();
    for (const auto& [rule, severity] : audit.project.config().rules) json.member(rule->name, nameOf(severity));
    json.endObject().key("open").beginArray();
    for (const TracedRow& traced : audit.trace.rows) {
        if (!traced.row->isClaimed)
            json.beginObject()
                .member("id", traced.row->id)
                .member("path", traced.matrix->settings.path)
                .member("status", traced.row->status)
                .endObject();
    }
    json.endArray();
}

std::string manifestJson(const Audit& audit, const Report& report) {
    JsonWriter json;
    json.beginObject().member("schema", 1).member("tool", "repogate").member("version", version);
    json.member("commit", audit.project.fact<Checkout>(audit.project.files()).commit).member("date", describe(today()));
    json.member("passed", report.exitStatus() == 0).key("results").beginArray();
    for (const ResultFile& file : audit.files) {
        json.beginObject()
            .member("path", file.shownPath)
            .member("complete", file.result.incomplete.empty())
            .member("commit", file.commit)
            .endObject();
    }
    json.endArray().key("pins").beginObject();
    for (const auto& [path, pin] : audit.project.config().artifacts.pins) json.member(path, pin.value);
    writeExceptions(audit, json.endObject());
    writeReportMembers(report, json);
    return json.endObject().take();
}

// From a path in the package to the project's file.
std::map<std::string, FileId> filesToFreeze(const Project& project) {
    const Snapshot& files = project.files();
    std::map<std::string, FileId> frozen;
    for (const Matrix& matrix : project.fact<Matrices>().list)
        frozen[joinPath("matrices", matrix.settings.path)] = matrix.file;
    for (const auto& glob : project.config().auditInclude) {
        for (const std::string_view entry : project.entriesMatching(glob)) {
            for (const FileId id : files.isFolder(entry) ? files.under(entry) : FileIds{files.find(entry)}) {
                const FileId target = files.resolve(files.path(id)).file;
                if (target == noFile)
                    fail("{}: {} is not a file of this repository, so it cannot be included", describe(glob.place),
                         files.path(id));
                frozen[joinPath("included", files.path(id))] = target;
            }
        }
    }
    return frozen;
}

} // namespace

void requireReplaceable(const std::string& folder) {
    const DiskKind kind = diskStatus(folder).kind;
    if (kind == DiskKind::Absent) return;
    if (kind != DiskKind::Folder) fail("--out {} is not a folder", folder);
    const Strings present = filesBelow(folder);
    const bool isPackage =
        isAmong(sumsName, present) && isAmong("trace.json", present) && isAmong("manifest.json", present);
    const std::string sums = isPackage ? readFile(joinPath(folder, sumsName)) : "";
    StringSet listed;
    for (const std::string_view line : splitLines(sums))
        listed.emplace(line.substr(std::min(line.find("  "), line.size())));
    for (const std::string& path : present) {
        if (listed.contains(trimmed(checksumLine("", path), "\\\n")) || (isPackage && path == sumsName)) continue;
        fail("--out {} holds {}, which is no part of an earlier package; choose another folder", folder, path);
    }
}

void writePackage(const Audit& audit, const Report& report, const std::string& folder) {
    const Snapshot& files = audit.project.files();
    const std::map<std::string, FileId> frozen = filesToFreeze(audit.project);
    FolderReplacement package(folder);
    std::map<std::string, std::string> digests;
    const auto add = [&](const std::string& path, std::string_view bytes) {
        package.write(path, bytes);
        digests[path] = sha256(bytes);
    };
    add("index.html", renderPage(audit, report));
    add("manifest.json", manifestJson(audit, report));
    add("trace.json", traceJson(audit));
    add("trace.csv", traceCsv(audit));
    for (const auto& [path, id] : frozen) {
        std::string bytes;
        try {
            files.readBytes(id, bytes, limits::resultFileBytes);
        } catch (const Error& error) {
            fail("cannot read {}: {}", files.path(id), error.what());
        }
        add(path, bytes);
    }
    for (size_t i = 0; i < audit.files.size(); ++i) {
        const std::string path = joinPath("results", audit.files[i].shownPath);
        add(digests.contains(path) ? formatted("results/{}/{}", i + 1, audit.files[i].shownPath) : path,
            readFile(audit.files[i].path, limits::resultFileBytes));
    }
    std::string sums;
    for (const auto& [path, digest] : digests) sums += checksumLine(digest, path);
    package.write(std::string(sumsName), sums);
    package.commit();
}

} // namespace repogate

// gettext catalogues.
#include "checks/catalogues/extract.h"
#include "checks/catalogues/placeholders.h"
#include "checks/catalogues/rules.h"

namespace repogate {
namespace {

std::string quotedBriefly(std::string_view message) {
    constexpr size_t longestShown = 60;
    return formatted("\"{}{}\"", message.substr(0, longestShown), message.size() > longestShown ? "..." : "");
}

std::string headerField(const CompiledMessages& messages, std::string_view name) {
    const std::string header = messages.contains("") ? lowered(messages.at("")) : "";
    const size_t at = header.find(name);
    return at == npos ? "" : replaced(trimmed(Span{at + name.size(), lineEnd(header, at)}.of(header), " ;"), " ", "");
}

// What differs between two versions of msgfmt is left out: the header, <PRIu64> messages and any recoding.
CompiledMessages comparable(const CompiledMessages& messages, bool wasRecoded) {
    CompiledMessages kept;
    for (auto [key, translation] : messages) {
        if (key.empty() || contains(key, "<PRI") || contains(translation, "%I")) continue;
        std::string plainKey = key;
        for (std::string* text : {&plainKey, &translation})
            std::erase_if(*text, [&](char c) { return wasRecoded && !isAscii(c); });
        kept[plainKey] = translation;
    }
    return kept;
}

void reportStaleBinary(const Snapshot& files, FileId po, FileId mo, const std::vector<PoEntry>& entries,
                       Findings& findings) {
    CompiledMessages found;
    try {
        std::string bytes;
        files.readBytes(mo, bytes);
        found = parseMo(bytes);
    } catch (const Error& error) {
        return files.recordUnreadable(mo, error);
    }
    CompiledMessages wanted = compilePo(entries);
    const bool wasRecoded = headerField(wanted, "charset=") != headerField(found, "charset=");
    std::string problem =
        headerField(wanted, "plural-forms:") == headerField(found, "plural-forms:") ? "" : "its plural forms differ";
    wanted = comparable(wanted, wasRecoded);
    found = comparable(found, wasRecoded);
    if (const auto [a, b] = std::mismatch(wanted.begin(), wanted.end(), found.begin(), found.end());
        a != wanted.end() || b != found.end()) {
        const std::string& key = b == found.end() || (a != wanted.end() && a->first <= b->first) ? a->first : b->first;
        problem = formatted("{} differs", quotedBriefly(replaced(key.substr(0, key.find('\0')), "\x04", "|")));
    }
    if (problem.empty()) return;
    findings
        .add("catalogues/stale-binary", files.wholeFile(mo), files.path(mo), "not compiled from {} as it is now: {}",
             files.path(po), problem)
        .help = formatted("msgfmt -o {} {}", shellQuoted(files.path(mo)), shellQuoted(files.path(po)));
}

void reportPlaceholders(const Snapshot& files, FileId po, const PoEntry& entry, Findings& findings) {
    for (size_t form = 0; form < entry.translations.size() && !entry.isFuzzy(); ++form) {
        const auto mismatch = entry.translations[form].empty() ? std::nullopt : placeholderMismatch(entry, form);
        if (!mismatch) continue;
        findings.add("catalogues/placeholder", files.place(po, entry.translationOffsets[form]), entry.id,
                     "the translation of {} {}", quotedBriefly(entry.id), *mismatch);
        return;
    }
}

// Returns the keys of the catalogue's messages. `used` is null when there are no sources to compare with.
StringSet checkCatalogue(const Snapshot& files, FileId po, std::string_view text, const StringSet* used,
                         Findings& findings) {
    const std::vector<PoEntry> entries = parsePo(text);
    StringSet keys;
    for (const PoEntry& entry : entries) {
        if (entry.isHeader()) continue;
        findings.count("messages", 1);
        reportPlaceholders(files, po, entry, findings);
        if (used == nullptr) continue;
        // A call for the singular alone also finds an entry with a plural.
        const std::string singular = messageKey(entry.context, entry.id, std::nullopt);
        keys.insert({singular, messageKey(entry.context, entry.id, entry.plural)});
        if (!used->contains(singular))
            findings
                .add("catalogues/unused", files.place(po, entry.offset), entry.id, "no source uses {}",
                     quotedBriefly(entry.id))
                .group = singular;
    }
    for (const std::string_view extension : {"mo", "gmo"}) {
        const FileId mo =
            files.resolve(formatted("{}{}", files.path(po).substr(0, files.path(po).size() - 2), extension)).file;
        if (mo != noFile) reportStaleBinary(files, po, mo, entries, findings);
    }
    return keys;
}

void reportMissing(const Snapshot& files, FileId source, const Extracted::Message& message, const FileIds& catalogues,
                   const std::vector<std::optional<StringSet>>& keys, Findings& findings) {
    const std::string key = messageKey(message.context, message.id, message.plural);
    Views lacking;
    for (size_t i = 0; i < catalogues.size(); ++i) {
        if (const auto& own = keys[i]; own && !own->contains(key)) lacking.push_back(files.path(catalogues[i]));
    }
    if (lacking.empty()) return;
    findings
        .add("catalogues/missing", files.place(source, message.offset), message.id, "{}{}{} is not in {}{}",
             quotedBriefly(message.id),
             message.context ? formatted(" in the context {}", quotedBriefly(*message.context)) : "",
             message.plural ? " with its plural" : "", lacking[0],
             lacking.size() > 1 ? formatted(" or {} more", lacking.size() - 1) : "")
        .group = key;
}

} // namespace

void checkTranslations(const Project& project, const CatalogueSettings& settings, const FileIds& catalogues,
                       const FileIds& sources, Findings& findings) {
    const Snapshot& files = project.files();
    std::vector<Extracted> extracted(sources.size());
    project.forEachText(sources, [&](size_t i, std::string_view text) {
        extracted[i] =
            extractMessages(Source(text, *languageOf(files.path(sources[i]))), settings.keywords, settings.sinks);
    });
    StringSet used;
    for (const Extracted& file : extracted) {
        for (const Extracted::Message& message : file.messages)
            used.insert(messageKey(message.context, message.id, std::nullopt));
    }

    std::vector<Findings> found(catalogues.size());
    std::vector<std::optional<StringSet>> keys(catalogues.size());
    project.forEachText(catalogues, [&](size_t i, std::string_view text) {
        keys[i] = checkCatalogue(files, catalogues[i], text, sources.empty() ? nullptr : &used, found[i]);
    });
    for (Findings& own : found) findings.merge(std::move(own));
    if (!sources.empty()) findings.count("used", used.size());
    for (size_t i = 0; i < sources.size(); ++i) {
        for (const Extracted::Message& message : extracted[i].messages)
            reportMissing(files, sources[i], message, catalogues, keys, findings);
        for (const Extracted::Message& literal : extracted[i].untranslated) {
            findings.add("catalogues/untranslated-literal", files.place(sources[i], literal.offset), literal.id,
                         "{} reaches {} untranslated", quotedBriefly(literal.id), literal.context.value_or(""));
        }
    }
}

} // namespace repogate

// From a file to the right reader.
#include "base/disk.h"
#include "base/error.h"
#include "base/unicode.h"
#include "results/readers.h"

namespace repogate {
namespace {

constexpr size_t chunkBytes = size_t{1} << 20U;

std::string withoutColour(std::string_view line) {
    std::string plain;
    for (size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\x1B') {
            at = std::min(line.find_first_of("mKBHJ", at), line.size());
        } else {
            plain += line[at];
        }
    }
    return plain;
}

std::string_view formatByContent(std::string_view start) {
    static const std::vector<std::pair<std::string_view, Regex>> signs{
        {"junit", Regex(R"(\A\s*(<\?xml|<!--|<testsuite))")},
        {"go", Regex(R"((?m)^\{.*"Action": ?")")},
        {"sak", Regex(R"((?m)^@@ (Module|Host) )")},
        {"gtest", Regex(R"(\[==========\])")},
        {"cargo", Regex(R"((?m)^(running \d+ tests?|running test \S+|test \S+ \.\.\. ))")},
        {"tcltest", Regex(R"((?m)^Tests running in interp|:\s+Total\s+\d+\s+Passed|^==== .* FAILED)")},
        {"tap", Regex(R"((?m)^(TAP version \d|1\.\.\d|(not )?ok\b))")},
        {"junit", Regex("<testsuite")}};
    for (const auto& [format, sign] : signs) {
        if (sign.foundIn(start)) return format;
    }
    return {};
}

std::unique_ptr<LogReader> readerFor(std::string_view format) {
    if (format == "gtest") return gtestReader();
    if (format == "tap") return tapReader();
    if (format == "tcltest") return tcltestReader();
    if (format == "sak") return sakReader();
    return format == "go" ? goReader() : cargoReader();
}

// `readMore` appends to the text, and returns false at the end.
template <typename ReadMore>
RunResult readStream(std::string text, std::string_view format, ReadMore readMore) {
    const auto readRest = [&] {
        while (readMore(text)) {
            if (text.size() > limits::resultFileBytes) failTooLarge(limits::resultFileBytes);
        }
    };
    if (isUtf16(text)) {
        readRest();
        decodeText(text);
    }
    if (text.starts_with(utf8Bom)) text.erase(0, utf8Bom.size());
    if (format.empty()) format = formatByContent(std::string_view(text).substr(0, chunkBytes));
    if (format.empty()) return incompleteRun("it is in no known result format");
    if (format == "junit") {
        readRest();
        return readJUnit(text);
    }

    const std::unique_ptr<LogReader> reader = readerFor(format);
    const auto readLine = [&](std::string_view line) {
        while (line.ends_with('\r')) line.remove_suffix(1);
        reader->read(contains(line, '\x1B') ? withoutColour(line) : line);
    };
    do {
        size_t start = 0;
        for (size_t end = text.find('\n'); end != npos; end = text.find('\n', start = end + 1))
            readLine(Span{start, end}.of(text));
        text.erase(0, start);
        // Of an endless line, only its two ends can be a runner's own words.
        if (text.size() > 2 * chunkBytes) text.erase(chunkBytes / 2, text.size() - chunkBytes);
    } while (readMore(text));
    if (!text.empty()) readLine(text);
    reader->finish(text.empty());
    return std::move(reader->result);
}

} // namespace

const Views& resultFormats() {
    static const Views formats{"junit", "gtest", "tap", "tcltest", "sak", "cargo", "cabin", "go"};
    return formats;
}

RunResult readResults(std::string text, std::string_view format) {
    return readStream(std::move(text), format, [](std::string&) { return false; });
}

RunResult readResultFile(const std::string& path, std::string_view format) {
    const Descriptor file = openFile(path);
    try {
        const size_t size = diskStatus(path).size;
        std::string start;
        while (start.size() < chunkBytes && file.readInto(start, chunkBytes) > 0) {}
        if (format == "junit" || (format.empty() && trimmed(start).starts_with('<'))) {
            if (size > limits::resultFileBytes) failTooLarge(limits::resultFileBytes);
            start.reserve(size + chunkBytes);
        }
        return readStream(std::move(start), format,
                          [&](std::string& text) { return file.readInto(text, chunkBytes) > 0; });
    } catch (const Error& error) {
        fail("cannot read {}: {}", path, error.what());
    }
}

} // namespace repogate

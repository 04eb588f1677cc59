// Running one suite.
#include "base/console.h"
#include "base/nearest.h"
#include "base/paths.h"
#include "base/supervise.h"
#include "base/unicode.h"
#include "formats/escape.h"
#include "project/writing.h"
#include "runner/compare.h"
#include "runner/suite.h"

namespace repogate {
namespace {

std::string withDefinitions(const Project& project, const SuiteSettings& suite, std::string_view text) {
    static const Regex reference(R"(\$(\$?)\{(\w+)\})");
    std::string result;
    size_t done = 0;
    reference.forEachMatch(text, [&](const Regex::Groups& groups) {
        result += Span{done, offsetIn(text, groups[0])}.of(text);
        done = offsetIn(text, groups[0]) + groups[0].size();
        const auto value = project.options().defines.find(std::string(groups[2]));
        if (groups[1].empty() && value == project.options().defines.end()) {
            fail("{0}: the suite {1} needs -D {2}=VALUE; to pass {3} on as it is, write ${3}", describe(suite.place),
                 suite.name, groups[2], groups[0]);
        }
        result += groups[1].empty() ? std::string_view(value->second) : groups[0].substr(1);
    });
    return result.append(text.substr(done));
}

Program programOf(const Project& project, const SuiteSettings& suite) {
    Program program{
        {}, joinPath(project.files().root().path, withDefinitions(project, suite, suite.dir.value_or(""))), {}};
    for (const std::string& word : suite.run) program.arguments.push_back(withDefinitions(project, suite, word));
    for (const auto& [name, value] : suite.env)
        program.environment.push_back(formatted("{}={}", name, withDefinitions(project, suite, value)));
    return program;
}

Strings outputsOf(const SuiteSettings& suite) {
    Strings outputs;
    if (suite.results) outputs.push_back(*suite.results);
    for (const Comparison& pair : suite.compare) outputs.push_back(pair.actual);
    return outputs;
}

void findExecutables(const Folder& root, const Glob& glob, const std::string& folder, size_t depth, Strings& found) {
    for (const DiskEntry& entry : root.list(folder).value_or(std::vector<DiskEntry>{})) {
        const std::string path = joinPath(folder, entry.name);
        if (entry.kind != DiskKind::Folder && glob.matches(path)) found.push_back(path);
        if (entry.kind == DiskKind::Folder && depth > 0 && entry.name != ".git")
            findExecutables(root, glob, path, depth - 1, found);
    }
}

class Round {
public:
    Round(const Project& project, const SuiteSettings& suite, const RunOptions& options, const std::string& logPath)
        : project_(project), suite_(suite), options_(options), logPath_(logPath), log_(createFile(logPath)) {
        constexpr double longestTimeout = 1e8;
        if (suite.timeoutSeconds > 0)
            deadline_ = start_ + std::chrono::milliseconds(
                                     static_cast<int64_t>(std::min(*suite.timeoutSeconds, longestTimeout) * 1000));
    }

    RunResult run() {
        for (const std::string& output : outputsOf(suite_)) removeFile(pathOnDisk(project_.files(), output));
        if (!suite_.executables.empty()) {
            runExecutables();
        } else if (suite_.format && suite_.format->value == "exit") {
            runAsOneTest(programOf(project_, suite_), suite_.name);
        } else {
            runAndRead();
        }
        return std::move(result_);
    }

private:
    // Throws Error when the program cannot be started.
    Supervised watch(const Program& program, std::string_view what) {
        const auto progress = [&](std::string_view text) {
            if (options_.showsProgress) printError(formatted("\r\x1B[K{}", text));
        };
        const Supervised ending = supervise(program, log_, deadline_, [&] {
            progress(formatted(
                "running {} ({} s)", printable(what),
                std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - start_).count()));
        });
        progress("");
        if (ending.timedOut)
            result_.doubt(
                formatted("{} was still running at the time-out of {} s", what, suite_.timeoutSeconds.value_or(0)));
        return ending;
    }

    void runAsOneTest(const Program& program, const std::string& name) {
        try {
            const Supervised ending = watch(program, name);
            result_.add(name, ending.succeeded() ? Outcome::Passed : Outcome::Failed, describe(ending));
        } catch (const Error& error) {
            result_.add(name, Outcome::Failed, replaced(error.what(), project_.files().root().path + '/', ""));
        }
    }

    void runExecutables() {
        Strings paths;
        for (const std::string& pattern : suite_.executables) {
            const Glob glob(pattern);
            const size_t depth =
                contains(pattern, "**") ? limits::nesting : countOf(pattern, [](char c) { return c == '/'; });
            findExecutables(project_.files().disk(), glob, std::string(glob.fixedFolder()), depth, paths);
        }
        sortUnique(paths);
        for (const std::string& path : paths) {
            if (!result_.incomplete.empty()) break;
            Program program = programOf(project_, suite_);
            program.arguments = {joinPath(project_.files().root().path, path)};
            if (!suite_.dir) program.folder = folderOf(program.arguments[0]);
            writeAll(log_.number(), formatted("--- {}\n", path));
            runAsOneTest(program, path);
        }
    }

    void runAndRead() {
        Supervised ending;
        try {
            ending = watch(programOf(project_, suite_), suite_.name);
        } catch (const Error& error) {
            return result_.doubt(error.what());
        }
        const std::string path = suite_.results ? pathOnDisk(project_.files(), *suite_.results) : logPath_;
        if (diskStatus(path).kind == DiskKind::Absent)
            return result_.doubt(
                formatted("it ended with {} and wrote no {}", describe(ending), suite_.results.value_or("")));
        RunResult read = readResultFile(path, suite_.format ? suite_.format->value : "");
        if (!ending.succeeded() && !read.incomplete.empty()) read.incomplete += formatted(" ({})", describe(ending));
        if (ending.signal != 0) read.doubt(formatted("it was ended by {}", describe(ending)));
        if (!ending.succeeded() && read.count(Outcome::Failed) == 0)
            read.doubt(formatted("it ended with {} though no test failed", describe(ending)));
        result_.merge(std::move(read));
    }

    const Project& project_;
    const SuiteSettings& suite_;
    const RunOptions& options_;
    std::string logPath_;
    Descriptor log_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Deadline deadline_;
    RunResult result_;
};

void compareWithReferences(const Project& project, SuiteRun& run) {
    for (const Comparison& pair : run.settings->compare) {
        const std::string actual = pathOnDisk(project.files(), pair.actual);
        const std::string reference =
            readTextFile(pathOnDisk(project.files(), pair.reference), limits::resultFileBytes);
        const auto mismatch = diskStatus(actual).kind == DiskKind::Absent
                                  ? "it was not written"
                                  : compareCsv(readTextFile(actual, limits::resultFileBytes), reference, pair);
        if (mismatch) run.mismatches.emplace_back(&pair, *mismatch);
    }
}

} // namespace

void checkSuite(const Project& project, const SuiteSettings& suite, const RunOptions& options) {
    const bool isByExitStatus = !suite.executables.empty() || (suite.format && suite.format->value == "exit");
    if (suite.format && suite.format->value != "exit" && !isAmong(suite.format->value, resultFormats())) {
        fail("{}: 'format' must be exit or one of {}{}", describe(suite.format->place), joined(resultFormats(), ", "),
             didYouMean(suite.format->value, resultFormats()));
    }
    if (isByExitStatus && (!options.from.empty() || suite.results || (suite.format && suite.format->value != "exit"))) {
        fail("{}: the suite {} is judged by exit status, so it has no results to read", describe(suite.place),
             suite.name);
    }
    if (!options.from.empty()) return;
    programOf(project, suite);
    for (const std::string& output : outputsOf(suite)) {
        const std::string real = pathOnDisk(project.files(), output);
        const bool isInput = output == suite.baseline ||
                             anyOf(suite.compare, [&](const Comparison& pair) { return pair.reference == output; });
        if (isInput || (project.files().git() != nullptr &&
                        project.files().find(pathInRoot(project.files().root(), real).value_or(output)) != noFile)) {
            fail("{}: {} is {}, and would be removed before the run; have the suite write elsewhere",
                 describe(suite.place), output, isInput ? "an input too" : "tracked");
        }
    }
}

SuiteRun runSuite(const Project& project, const SuiteSettings& suite, Policy policy, const RunOptions& options) {
    SuiteRun run{&suite, policy};
    if (!options.from.empty()) {
        RunResult& shards = run.rounds.emplace_back();
        for (const std::string& path : options.from) {
            RunResult shard = readResultFile(path, suite.format ? suite.format->value : "");
            if (!shard.incomplete.empty()) shard.incomplete.insert(0, path + ": ");
            shards.merge(std::move(shard));
        }
        // The same shard twice must not count twice towards `min-tests`.
        if (options.from.size() > 1) shards.mergeRepeats();
        if (diskStatus(options.from[0]).kind == DiskKind::File)
            run.log = relativePath(realPath(options.outFolder).substr(1), realPath(options.from[0]).substr(1));
        compareWithReferences(project, run);
    }
    for (unsigned round = 1; round <= options.repeat && options.from.empty(); ++round) {
        const std::string log = formatted("{}{}.log", replaced(percentEncoded(suite.name), "/", "%2F"),
                                          round == 1 ? "" : formatted("~{}", round));
        run.rounds.push_back(Round(project, suite, options, joinPath(options.outFolder, log)).run());
        if (round == 1 || !run.rounds.back().incomplete.empty()) run.log = log;
        if (!run.rounds.back().incomplete.empty()) break;
        compareWithReferences(project, run);
    }
    return run;
}

} // namespace repogate

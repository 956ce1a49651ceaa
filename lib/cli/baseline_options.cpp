#include "cli/baseline_options.hpp"

#include "archive/archive.hpp"
#include "base/input_log.hpp"
#include "base/outputs.hpp"
#include "report/causes.hpp"

#include <map>

namespace mw::cli {
namespace {

std::string loss_of_baseline(const Path& old) {
    try {
        read_baseline(read_file(old));
        return {};
    } catch (const Error& error) {
        return "it is " + error.cause();
    }
}

// Compares files that may be archives' entries, and opens each archive once.
class ContentsComparer {
public:
    bool operator()(const Origin& packed, const Origin& source) {
        try {
            // A map of a WAD comes with its WAD.
            const std::string name = packed.entry.substr(0, packed.entry.find(':'));
            auto archive = archives_.find(packed.file);
            if (archive == archives_.end())
                archive = archives_.emplace(packed.file, Archive::open(packed.file)).first;
            const Entry* entry = archive->second.find(name);
            return entry != nullptr &&
                   archive->second.read(*entry).text() == read_file(source.file).text();
        } catch (const Error&) {
            return false;
        }
    }

private:
    std::map<std::string, Archive> archives_;
};

} // namespace

BaselineOptions::BaselineOptions(const Arguments& arguments, const Path& top)
    : baseline_(top), output_(arguments.path(write_baseline_option)) {
    if (!output_.empty())
        check_output(output_, arguments.has(force_option), loss_of_baseline);
    else if (arguments.has(baseline_option))
        baseline_.read(read_file(arguments.path(baseline_option)));
}

void BaselineOptions::apply(Report& report) {
    const InputLog::Pause only_looking;
    if (!output_.empty()) {
        // Read only now, since another run may have written it in the meantime.
        const FileEdit edit(output_);
        if (holds_data(edit.path()) && loss_of_baseline(edit.path()).empty())
            baseline_.read(read_file(edit.path()));
        baseline_.update(report);
        edit.write(baseline_.text());
    }
    const std::size_t before = count_causes(report.findings);
    baseline_.remove_known(report.findings, ContentsComparer());
    report.in_baseline = before - count_causes(report.findings);
}

} // namespace mw::cli

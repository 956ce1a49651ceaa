#include "archive/rebuild.hpp"

#include "archive/rules.hpp"
#include "base/outputs.hpp"
#include "base/text.hpp"

#include <set>

namespace mw {

void Overlap::add(bool is_kept, std::string name) {
    if (is_kept)
        ++kept;
    else
        dropped.push_back(std::move(name));
}

void check_rebuild(const Path& path, bool force,
                   const std::function<std::vector<Overlap>(const Path& old)>& compare,
                   Findings& findings) {
    constexpr std::size_t most_named = 5;
    std::set<std::string> dropped;
    check_output(path, force, [&](const Path& old) -> std::string {
        for (const Overlap& sort : compare(old)) {
            if (sort.dropped.size() > (sort.may_drop ? sort.kept : 0))
                return fmt::format("it holds {}, which the new file lacks",
                                   listed(sort.dropped, most_named));
            dropped.insert(sort.dropped.begin(), sort.dropped.end());
        }
        return "";
    });
    if (const std::vector<std::string> names(dropped.begin(), dropped.end()); !names.empty())
        findings.push_back({&dropped_from_output,
                            {path.string()},
                            fmt::format("it no longer holds {}", listed(names, most_named))});
}

} // namespace mw

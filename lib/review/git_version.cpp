#include "review/git_version.hpp"

#include "archive/extract.hpp"
#include "archive/selection.hpp"
#include "base/child_process.hpp"

#include <random>

namespace mw::review {

GitVersion::TemporaryFolder::TemporaryFolder() {
    std::random_device random;
    do
        path = std::filesystem::temp_directory_path() / fmt::format("modwright-{:08x}", random());
    while (!create_directory(path));
}

GitVersion::TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    remove_all(path, ignored);
}

GitVersion::GitVersion(const Path& mod, const std::string& ref) {
    if (ref.empty() || ref.starts_with('-'))
        fail_usage("--since", "--since takes a branch, a tag or a commit; not '{}'", ref);
    const Path real = canonical(mod);
    const bool is_folder = is_directory(real);
    const Path zip = folder_.path / "version.zip";
    const std::optional<int> status = run_child_process(
        {"git", "--literal-pathspecs", "-C", (is_folder ? real : real.parent_path()).string(),
         "archive", "--format=zip", "-0", "-o", zip.string(), ref, "--",
         is_folder ? "." : real.filename().string()});
    if (!status)
        fail_usage("--since", "--since needs git, which could not be started");
    if (*status != 0)
        fail(Origin{mod.string()}, "git has no version of it at {}", ref);

    path_ = folder_.path / "files" / real.filename();
    const Archive archive = Archive::open(zip);
    Findings damage;
    extract(archive, select_entries(archive, {}), {is_folder ? path_ : path_.parent_path()},
            damage);
    if (has_errors(damage))
        fail(Origin{mod.string()}, "its version at {} cannot be unpacked: {}", ref,
             damage.front().message);
}

} // namespace mw::review

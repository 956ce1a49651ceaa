#include "base/outputs.hpp"

#include "base/input_log.hpp"
#include "base/system_calls.hpp"

#include <algorithm>

namespace mw {
namespace {

// By its permissions, since those mean the same whoever runs the tool.
bool is_read_only(const Path& path) {
    using std::filesystem::perms;
    std::error_code ignored;
    return (status(path, ignored).permissions() &
            (perms::owner_write | perms::group_write | perms::others_write)) == perms::none;
}

std::string judged(const Path& old, const Loss& loss) {
    if (is_read_only(old))
        return "it is read-only";
    const InputLog::Pause only_looking;
    try {
        return loss(old);
    } catch (const Error&) {
        return "it is not the kind of file that this command writes";
    }
}

} // namespace

Loss unless_identical(ByteView bytes) {
    return [bytes](const Path& old) {
        return read_file(old).text() == text_of(bytes) ? "" : "it is already there, and differs";
    };
}

void check_output(const Path& path, bool force, const Loss& loss) {
    const Path place = real_path(path);
    std::error_code ignored;
    if (!is_regular_file(place, ignored))
        return;
    if (InputLog::holds(place))
        fail(Origin{path.string()}, "this is an input, so it cannot also be the output");
    if (force || !holds_data(place))
        return;
    if (const std::string lost = judged(place, loss); !lost.empty())
        fail(Origin{path.string()}, "not replaced, since {}; --force replaces it", lost);
}

FileEdit::FileEdit(const Path& path) : name_(path.string()), path_(real_path(path)) {
    if (is_read_only(path_))
        fail(Origin{name_}, "not changed, since it is read-only");
    create_folders(path_.parent_path());
    lock_ = os::lock(absolute(path_));
    version_ = current_version();
}

void FileEdit::write(const std::function<void(OutputFile&)>& contents) const {
    OutputFile out(path_);
    contents(out);
    if (current_version() != version_)
        fail(Origin{name_}, "not changed, since another program wrote it meanwhile");
    out.commit_in_place();
    version_ = current_version();
}

void FileEdit::write(ByteView bytes) const {
    write([&](OutputFile& out) { out.write(bytes); });
}

FileEdit::Version FileEdit::current_version() const {
    std::error_code missing;
    return {file_size(path_, missing), last_write_time(path_, missing)};
}

} // namespace mw

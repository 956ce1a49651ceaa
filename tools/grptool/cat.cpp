#include "commands.hpp"
#include "options.hpp"

#include "archive/selection.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option printed_names = names_argument(cli::Count::some);

void print_bytes(ByteView bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stdout) != 1)
        fail("cannot write to standard output");
}

Report run_cat(const cli::Arguments& arguments) {
    const Archive archive = Archive::open(arguments.path(archive_argument), FinderFiles::shown);
    std::vector<const Entry*> entries;
    for (const std::string& pattern : arguments.texts(printed_names))
        for (const Entry* entry : select_entries(archive, {&pattern, 1}))
            if (wins(archive, *entry))
                entries.push_back(entry);
    for (const Entry* entry : entries)
        archive.stream(*entry, print_bytes);
    return {};
}

} // namespace

cli::Command cat_command() {
    return {"cat",
            "Write entries to standard output",
            "grptool cat DUKE3D.GRP USER.CON",
            {archive_argument, printed_names},
            run_cat,
            {},
            false};
}

} // namespace mw::grptool

#include "archive/write.hpp"

#include "archive/grp.hpp"
#include "archive/zip.hpp"

namespace mw {

void write_archive(const Archive& gathered) {
    OutputFile out(gathered.path());
    (gathered.kind() == ArchiveKind::zip ? write_zip : write_grp)(gathered, out);
    out.commit();
}

void write_grp(const Archive& contents, OutputFile& out) {
    out.write(write_grp_directory(contents.entries()));
    for (const Entry& entry : contents.entries())
        contents.copy(entry, out);
}

} // namespace mw

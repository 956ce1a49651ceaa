#include "archive/write.hpp"

#include "archive/grp.hpp"
#include "archive/zip.hpp"

namespace mw {

void write_archive(const Archive& gathered) {
    OutputFile out(gathered.path());
    if (gathered.kind() == ArchiveKind::zip) {
        write_zip(gathered, out);
    } else {
        out.write(write_grp_directory(gathered.entries()));
        for (const Entry& entry : gathered.entries())
            gathered.copy(entry, out);
    }
    out.commit();
}

} // namespace mw

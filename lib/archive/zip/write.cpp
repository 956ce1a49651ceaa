#include "archive/zip.hpp"

#include "archive/edit.hpp"
#include "archive/zip/handle.hpp"
#include "base/byte_writer.hpp"

#include <algorithm>
#include <deque>

namespace mw {
namespace {

constexpr int deflate_level = 6;
constexpr std::uint16_t first_of_january_1980 = 1 << 5 | 1;
constexpr std::uint32_t plain_file_mode = 0100644U << 16;

// Holds an entry's contents only while libzip reads them. Those that another ZIP has deflated
// already go in as they are.
class EntrySource : public ZipSource {
public:
    EntrySource(std::exception_ptr& failure, ArchivedFile file)
        : ZipSource(failure), file_(std::move(file)),
          deflated_(store_of(file_.archive).deflated(*file_.entry)) {}

private:
    zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) override {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT:
            describe(*static_cast<zip_stat_t*>(data));
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_OPEN:
            contents_ = deflated_ ? deflated_() : file_.read();
            unread_ = contents_.bytes();
            return 0;
        case ZIP_SOURCE_READ:
            length = std::min<zip_uint64_t>(length, unread_.size());
            std::ranges::copy(unread_.first(length), static_cast<std::uint8_t*>(data));
            unread_ = unread_.subspan(length);
            return length;
        case ZIP_SOURCE_CLOSE:
            contents_ = {};
            return 0;
        default:
            return 0;
        }
    }

    void describe(zip_stat_t& row) const {
        row.size = file_.entry->size;
        row.valid |= ZIP_STAT_SIZE;
        if (deflated_) {
            row.comp_method = ZIP_CM_DEFLATE;
            row.crc = file_.archive.crc(*file_.entry);
            row.valid |= ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
        }
    }

    ArchivedFile file_;
    std::function<Blob()> deflated_;
    Blob contents_;
    ByteView unread_;
};

class ZipWriter {
public:
    ZipWriter(const Path& path, const SystemFile* old, OutputFile& out)
        : origin_{path.string()}, old_(old), out_(out), zip_(path, old, &out) {
        count_ = zip_get_num_entries(zip_.get(), 0);
    }

    void add(const ArchivedFile& file) {
        zip_source_t* source = source_of(file);
        const zip_int64_t index =
            zip_file_add(zip_.get(), file.name().c_str(), source, ZIP_FL_ENC_GUESS);
        if (index < 0)
            zip_source_free(source);
        check(index >= 0 && set_method_and_date(index) &&
                  zip_file_set_external_attributes(zip_.get(), index, 0, ZIP_OPSYS_UNIX,
                                                   plain_file_mode) == 0,
              file);
        ++count_;
    }

    // The entry keeps its place, name, comment and attributes.
    void replace(const Entry& old, const ArchivedFile& file) {
        zip_source_t* source = source_of(file);
        const bool taken = zip_file_replace(zip_.get(), old.offset, source, 0) == 0;
        if (!taken)
            zip_source_free(source);
        // Extra fields hold the dates and sizes of the old contents.
        check(taken && set_method_and_date(old.offset) &&
                  zip_file_set_encryption(zip_.get(), old.offset, ZIP_EM_NONE, nullptr) == 0 &&
                  zip_file_extra_field_delete(zip_.get(), old.offset, ZIP_EXTRA_FIELD_ALL,
                                              ZIP_FL_CENTRAL | ZIP_FL_LOCAL) == 0,
              file);
    }

    void remove(const Entry& old) {
        if (zip_delete(zip_.get(), old.offset) != 0)
            zip_.fail(origin_, "cannot remove from it");
        --count_;
    }

    void finish() {
        if (count_ > 0)
            zip_.close();
        else
            write_empty_zip(); // libzip would write nothing at all.
    }

private:
    zip_source_t* source_of(const ArchivedFile& file) {
        ZipSource& source = sources_.emplace_back(zip_.failure(), file);
        return zip_source_function(zip_.get(), ZipSource::callback, &source);
    }

    bool set_method_and_date(zip_uint64_t index) {
        return zip_set_file_compression(zip_.get(), index, ZIP_CM_DEFLATE, deflate_level) == 0 &&
               zip_file_set_dostime(zip_.get(), index, 0, first_of_january_1980, 0) == 0;
    }

    void check(bool succeeded, const ArchivedFile& file) {
        if (!succeeded)
            zip_.fail(file.origin(), "cannot go into a ZIP");
    }

    void write_empty_zip() {
        if (old_ != nullptr)
            out_.copy_from(*old_, 0, find_zip(*old_).value_or(0));
        int length = 0;
        const char* comment = zip_get_archive_comment(zip_.get(), &length, ZIP_FL_ENC_RAW);
        ByteWriter end;
        end.name("PK\5\6", 20);
        end.u16(length);
        end.append(std::string_view(comment, length));
        out_.write(end.finish());
    }

    Origin origin_;
    const SystemFile* old_;
    OutputFile& out_;
    std::deque<EntrySource> sources_; // They outlive the handle, which calls them as it goes.
    ZipHandle zip_;
    std::int64_t count_ = 0;
};

} // namespace

void write_zip(const Archive& contents, OutputFile& out) {
    ZipWriter writer(contents.path(), nullptr, out);
    for (const Entry& entry : contents.entries())
        writer.add({contents, &entry});
    writer.finish();
}

void write_changed_zip(const Archive& zip, const ArchiveChanges& changes, OutputFile& out) {
    const SystemFile old = SystemFile::open(zip.path());
    ZipWriter writer(zip.path(), &old, out);
    for (const Entry* entry : changes.removed)
        writer.remove(*entry);
    const Archive added = Archive::gather(zip.path(), ArchiveKind::zip, changes.added);
    for (const Entry& entry : added.entries()) {
        if (const Entry* namesake = zip.find(entry.name))
            writer.replace(*namesake, {added, &entry});
        else
            writer.add({added, &entry});
    }
    writer.finish();
}

} // namespace mw

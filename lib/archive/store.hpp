#pragma once

#include "archive/archive.hpp"

namespace mw {

// Where an Archive gets its entries' contents from.
class Store {
public:
    virtual ~Store() = default;

    virtual Origin origin(const Entry& entry) const = 0;
    virtual Blob read(const Entry& entry) const = 0;
    // `count` is less than its size.
    virtual Blob read_start(const Entry& entry, std::size_t count) const = 0;
    virtual void stream(const Entry& entry, const ByteSink& sink) const = 0;

    // Both go through stream(), unless a store knows a shorter way.
    virtual void copy(const Entry& entry, OutputFile& out) const;
    virtual std::uint32_t crc(const Entry& entry) const;

    // Reads the entry as a ZIP holds it, deflated. Empty if it is stored in any other way.
    virtual std::function<Blob()> deflated(const Entry&) const { return {}; }
};

const Store& store_of(const Archive& archive);

// Entries that are ranges of one file.
std::unique_ptr<Store> range_store(SystemFile file, const Path& path);

// Entries that are files below `folder`. None is kept open, since there can be more of them than
// may be open at once.
std::unique_ptr<Store> folder_store(const Path& folder);

// Entries whose offsets are indexes of `files`.
std::unique_ptr<Store> gathered_store(std::vector<NamedFile> files);

} // namespace mw

#pragma once

#include "text/file_search.hpp"
#include "text/rules.hpp"

// What every script language shares: the files of one compilation, places in them, and findings.
namespace mw::script {

inline constexpr int max_include_depth = 64;
inline constexpr int max_source_files = 20'000;
inline constexpr std::size_t max_source_bytes = std::size_t{256} << 20;
inline constexpr int max_errors = 5'000;
inline constexpr std::size_t max_findings = 100'000;

// One reading of a file: a file that is included twice has two.
enum class FileId : std::uint32_t {};

// A byte of a source text. Lines are only counted when a finding needs them.
struct Place {
    FileId file{};
    std::uint32_t offset = 0;
};

// What the game will decode a file as, where that can be told.
enum class FileUse { other, sound, music, picture, model };

// A file that a script names.
struct Reference {
    std::string name;
    Place place;
    std::optional<FoundFile> file; // None if it is missing.
    FileUse use = FileUse::other;
};

class Sources {
public:
    explicit Sources(FileSearch search = {}) : search_(std::move(search)) {}

    // Throws if `file` is too large or is not text.
    FileId add_root(Blob file);
    // Nothing, and a finding, if the file is missing or unreadable or would include itself.
    std::optional<FileId> include(std::string_view name, Place at,
                                  Severity if_missing = Severity::error);
    // The same for a file that the caller has found.
    std::optional<FileId> include(const FoundFile& file, Place at);
    // Looks up a file that the script names, and reports it if it is missing or spelled otherwise.
    std::optional<FoundFile> refer(std::string_view name, Place at, Severity if_missing,
                                   FileUse use = FileUse::other);
    FileSearch& search() { return search_; }

    // Without a UTF-8 byte-order mark. It stays where it is while this object or a copy lives.
    std::string_view text(FileId file) const { return at(file).text; }
    bool has_byte_order_mark(FileId file) const;
    const Origin& origin(FileId file) const { return at(file).blob.origin(); }
    int line(Place place) const;
    int column(Place place) const;
    // "GAME.CON:12".
    std::string describe(Place place) const;

    Finding finding(const Rule& rule, Place place, std::string message) const;
    // Its one object is the word at `place`. The result is valid until the next report, for naming
    // better ones.
    Finding& report(const Rule& rule, Severity severity, Place place, std::string message);
    Finding& report(const Rule& rule, Place place, std::string message) {
        return report(rule, rule.severity, place, std::move(message));
    }
    // Whether there have been so many errors that a reader should stop.
    bool gave_up() const { return gave_up_; }
    // Reports that the script is past `limit`, as `why` says, and ends the check.
    void give_up(Place place, std::string_view limit, std::string_view why);
    // Whether a "did you mean" is worth a search. Only the first few hundred are, which keeps the
    // cost of a thoroughly broken script in proportion to its size.
    bool spend_hint();

    const Findings& findings() const { return findings_; }
    // Says how far past `limit` the script went, which is known only long after that was reported.
    void set_amount(std::string_view limit, double amount);
    // Includes too, in the order of the text.
    std::span<const Reference> references() const { return references_; }
    // Every file that was read, once each, the root first.
    std::vector<Origin> files() const;
    std::size_t line_count() const;

private:
    struct File {
        Blob blob;
        std::string_view text;
        std::optional<Place> included_at;
        mutable std::vector<std::uint32_t> line_starts;
    };

    const File& at(FileId file) const { return files_[static_cast<std::size_t>(file)]; }
    FileId add(Blob file, std::optional<Place> included_at);
    std::optional<FoundFile> look_up(std::string_view name, Place place, const Rule& rule,
                                     Severity if_missing);
    bool may_include(const Origin& file, Place place);
    void leave_out(Place place);

    FileSearch search_;
    std::vector<File> files_;
    std::size_t bytes_ = 0;
    std::vector<Reference> references_;
    Findings findings_;
    std::optional<Finding> overflow_;     // Stands in for findings past the limit.
    std::optional<std::size_t> left_out_; // The finding that counts those.
    bool gave_up_ = false;
    int errors_ = 0;
    int hints_ = 0;
};

} // namespace mw::script

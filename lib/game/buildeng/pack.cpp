#include "game/buildeng/pack.hpp"

#include "archive/edit.hpp"
#include "archive/folder.hpp"
#include "archive/ignore_list.hpp"
#include "archive/packing.hpp"
#include "archive/rebuild.hpp"
#include "archive/selection.hpp"
#include "archive/write.hpp"
#include "base/input_log.hpp"
#include "base/name.hpp"
#include "game/buildeng/art_source/art_files.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/open_mods.hpp"

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/transform.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace mw::build {
namespace {

bool is_archive(const Path& path) {
    const InputLog::Pause only_looking;
    try {
        Archive::open(path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

// The files that the sources stand for, named for the archive that they go into.
class SourceList {
public:
    // `edited` is that archive, if it is added to.
    SourceList(const PackSources& sources, const Path& output, ArchiveKind kind,
               const ModOptions& options, const Archive* edited, Findings& findings)
        : follow_links_(sources.follow_links), output_(real_path(output)), ignore_(options.ignore),
          art_(art_options(options, findings)), findings_(findings) {
        art_.edited = edited;
        for (const std::string& source : sources.paths)
            add(source);
        has_folders = std::ranges::any_of(
            files, [](const NamedFile& file) { return leaf_of(file.name) != file.name; });
        fit_names(files, kind, findings);
        if (files.empty() && !has_errors(findings))
            fail(Origin{sources.paths.at(0)}, "there are no files in it to pack");
    }

    std::vector<NamedFile> files;
    bool has_folders = false;  // Before the names were fitted.
    bool is_whole_mod = false; // A folder or a list says what a mod holds; a few files need not.

private:
    void add(const std::string& source) {
        if (!source.starts_with('@')) {
            add_path(source, source);
            return;
        }
        is_whole_mod = true;
        const Path list = source.substr(1);
        for (const std::string& item : read_name_list(read_file(list)))
            add_path(list.parent_path() / item, item);
    }

    void add_path(const Path& path, const Path& as_typed) {
        if (std::error_code ignored; is_directory(path, ignored)) {
            add_folder(without_ignored(Archive::open(path), ignore_));
            return;
        }
        const Archive file = Archive::of_file(path);
        if (art_.edited != nullptr && same_file(path, output_))
            fail(Origin{path.string()}, "an archive cannot be added to itself");
        const Path name = as_typed.lexically_normal();
        const bool lies_below = name.is_relative() && *name.begin() != "..";
        files.push_back({(lies_below ? name : name.filename()).generic_string(),
                         ArchivedFile{file, file.entries().data()}});
    }

    void add_folder(const Archive& folder) {
        is_whole_mod = true;
        append(findings_, skipped_files(folder));
        std::vector<NamedFile> loose = files_of(folder);
        leave_out_output(loose);
        if (!follow_links_)
            refuse_external_files(loose, findings_);
        const Archive sources = Archive::gather(folder.path(), folder.kind(), std::move(loose));
        std::ranges::move(files_of(with_art_built(sources, art_, findings_)),
                          std::back_inserter(files));
    }

    // Packing a folder into a file inside it must work a second time.
    void leave_out_output(std::vector<NamedFile>& loose) const {
        std::error_code missing;
        const std::uint64_t size = file_size(output_, missing);
        const auto is_output = [&](const NamedFile& file) {
            return std::get<ArchivedFile>(file.contents).entry->size == size &&
                   same_file(file.origin().file, output_);
        };
        if (!missing && std::erase_if(loose, is_output) > 0 && size > 0 && !is_archive(output_))
            InputLog::add(output_);
    }

    bool follow_links_;
    Path output_;
    std::span<const std::string> ignore_;
    ArtOptions art_;
    Findings& findings_;
};

// Tells which entries of an old archive carry on in a new one, though moved or renamed.
class EntryMatcher {
public:
    explicit EntryMatcher(const Archive& fresh) : fresh_(fresh) {
        for (const Entry& entry : fresh.entries()) {
            leaves_.emplace(leaf_of(entry.name));
            unread_.emplace(entry.size, &entry);
        }
    }

    bool keeps(const Archive& old, const Entry& entry) {
        if (leaves_.contains(Name(leaf_of(entry.name))))
            return true;
        const auto [first, last] = unread_.equal_range(entry.size);
        for (auto same_size = first; same_size != last; ++same_size)
            crcs_[entry.size].insert(fresh_.crc(*same_size->second));
        unread_.erase(first, last);
        const auto crcs = crcs_.find(entry.size);
        return crcs != crcs_.end() && crcs->second.contains(old.crc(entry));
    }

private:
    const Archive& fresh_;
    std::unordered_set<Name> leaves_;
    std::unordered_multimap<std::uint64_t, const Entry*> unread_;     // By size.
    std::unordered_map<std::uint64_t, std::set<std::uint32_t>> crcs_; // Likewise.
};

bool is_whole_game(const Archive& archive) {
    return std::ranges::all_of(std::array{"PALETTE.DAT", "TABLES.DAT", "TILES000.ART"},
                               [&](const char* name) { return archive.find(name) != nullptr; });
}

// Maps and tiles are counted apart too, so that they are not outnumbered by sounds.
std::vector<Overlap> overlap_of_archives(const Archive& old, const Archive& fresh,
                                         bool is_whole_mod) {
    if (old.kind() != fresh.kind())
        fail("another kind of archive");
    Overlap files{.may_drop = !is_whole_game(old)};
    Overlap maps{.may_drop = is_whole_mod};
    EntryMatcher matcher(fresh);
    for (const Entry& entry : old.entries()) {
        const bool kept = matcher.keeps(old, entry);
        files.add(kept, entry.name);
        if (has_extension(entry.name, ".map") || has_extension(entry.name, ".wad"))
            maps.add(kept, entry.name);
    }
    Findings damaged; // It has no tiles to lose.
    Overlap tiles = overlap_of_tiles(read_art_files(old, damaged), read_art_files(fresh, damaged));
    tiles.may_drop = is_whole_mod;
    return {std::move(maps), std::move(files), std::move(tiles)};
}

// A GRP has no folders, and no port shortens a name that a script asks for.
void refuse_flattened_paths(const Archive& grp, const ModOptions& options, Findings& findings) {
    const std::shared_ptr<const Mod> mod = open_mod(grp, options);
    const auto look_through = [&](const script::Sources& sources) {
        for (const script::Reference& named : sources.references()) {
            const std::string path = script::tidy_path(named.name);
            if (named.file || grp.find(leaf_of(path)) == nullptr)
                continue;
            findings.push_back(sources.finding(
                path_flattened, named.place,
                fmt::format("a GRP has no folders, so the game would not find {}; pack a ZIP, or "
                            "name it {}",
                            named.name, leaf_of(path))));
            findings.back().objects = {object("file", named.name)};
        }
    };
    for (const GameScript& root : mod->con().roots)
        look_through(root.with_named_files());
    look_through(mod->definitions().sources);
    look_through(mod->episodes().sources);
    drop_repeats(findings);
}

Archive without_copies_of_base(const Archive& archive, const ModOptions& options) {
    if (options.base.empty())
        fail_usage("--only-changed", "--only-changed needs the game's data; pass it with --base");
    const std::shared_ptr<const Mod> game = open_game(options);
    std::vector<NamedFile> changed = files_of(archive);
    std::erase_if(changed, [&](const NamedFile& file) {
        const auto stock = game->files().find(file.name);
        return stock && same_contents(*stock, std::get<ArchivedFile>(file.contents));
    });
    if (changed.empty())
        fail(Origin{archive.path().string()}, "not written: every file equals the base's");
    return Archive::gather(archive.path(), archive.kind(), std::move(changed));
}

} // namespace

const Rule path_flattened{
    "path-flattened", Severity::error, "A script names a path that a GRP cannot hold.",
    "A GRP keeps only the last part of each name, and the game asks for the whole path. Pack a "
    "ZIP, which keeps folders, or take the folders out of the names in the script."};

std::vector<std::string> pack(const PackSources& sources, const Path& output, bool force,
                              const ModOptions& options, Findings& findings) {
    const ArchiveKind kind = kind_to_pack(output);
    SourceList list(sources, output, kind, options, nullptr, findings);
    if (has_errors(findings))
        return {};
    Archive archive = Archive::gather(output, kind, std::move(list.files));
    if (kind == ArchiveKind::grp && list.has_folders)
        refuse_flattened_paths(archive, options, findings);
    if (has_errors(findings))
        return {};
    if (sources.only_changed)
        archive = without_copies_of_base(archive, options);
    check_rebuild(
        output, force,
        [&](const Path& old) {
            return overlap_of_archives(Archive::open(old), archive, list.is_whole_mod);
        },
        findings);
    const InputLog::Pause no_output_is_left_to_check; // It saves a system call for each file.
    write_archive(archive);
    const std::span<const Entry> entries = archive.entries();
    return entries | ranges::views::transform(&Entry::name) | ranges::to<std::vector>;
}

AddedFiles add_to_archive(const PackSources& sources, const Path& archive,
                          const ModOptions& options, Findings& findings) {
    ArchiveEdit edit(archive);
    SourceList list(sources, archive, edit.archive().kind(), options, &edit.archive(), findings);
    if (has_errors(findings))
        return {};
    AddedFiles result;
    for (const NamedFile& file : list.files) {
        if (const Entry* old = edit.archive().find(file.name))
            result.replaced.push_back(old->name);
        else
            ++result.added;
    }
    edit.apply({.added = std::move(list.files)});
    return result;
}

Archive contents_to_show(const Archive& input, const ModOptions& options, Findings& findings) {
    if (input.kind() != ArchiveKind::folder)
        return input;
    const std::shared_ptr<const Mod> mod = open_mod(input, options);
    std::ranges::copy_if(mod->file_findings(), back_inserter(findings),
                         [](const Finding& finding) { return finding.severity != Severity::note; });
    append(findings, skipped_files(mod->own()));
    return mod->own();
}

} // namespace mw::build

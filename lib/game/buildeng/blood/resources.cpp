#include "game/buildeng/blood/resources.hpp"

#include "base/text.hpp"
#include "game/buildeng/mod.hpp"
#include "target/mount_rules.hpp"

#include <algorithm>

namespace mw::build::blood {
namespace {

Name type_of(std::string_view name) {
    return Name(name.substr(name.rfind('.') + 1));
}

bool is_in_sound_set(const Name& type) {
    return type.text() == "SFX" || type.text() == "RAW" || type.text() == "MID";
}

} // namespace

Resources::Resources(const Mod& mod) {
    if (&build_game(mod.target()) != &blood_game)
        return;
    const bool stacks_rffs = mount_rules(mod.target()).mounts_every_archive;
    for (const Archive& archive : mod.files().archives()) {
        // An RFF that is stacked on the game's need not be whole.
        const bool is_whole = !stacks_rffs || std::ranges::count(mod.base().archives(),
                                                                 archive.path(), &Archive::path);
        for (const Entry& entry : archive.entries()) {
            if (!entry.id)
                continue;
            const Name type = type_of(entry.name);
            // A file of the same name takes the entry's place, and keeps its number.
            const ArchivedFile winner = *mod.files().find(entry.name);
            by_id_.insert_or_assign({type, *entry.id}, winner.archive.kind() == ArchiveKind::rff
                                                           ? ArchivedFile{archive, &entry}
                                                           : winner);
            has_sound_set_ |= is_whole && type.text() == "SFX";
            has_system_set_ |= is_whole && (type.text() == "QAV" || type.text() == "PAL");
        }
        if (stacks_rffs)
            add_numbered_by_name(archive);
    }
    for (const script::def::ResourceId& given : mod.definitions().resource_ids)
        if (const auto file = mod.files().find(script::tidy_path(given.name)))
            by_id_.insert_or_assign({type_of(given.name), given.id}, *file);
}

// As in BELL.{9000}.SFX.
void Resources::add_numbered_by_name(const Archive& archive) {
    for (const Entry& entry : archive.entries())
        if (const auto parts = split_words(leaf_of(entry.name), "{}"); parts.size() == 3)
            if (const auto id = parse_number<int>(parts[1]))
                by_id_.insert_or_assign({type_of(entry.name), *id}, ArchivedFile{archive, &entry});
}

std::optional<ArchivedFile> Resources::find(std::string_view type, int id) const {
    const auto found = by_id_.find({Name(type), id});
    return found == by_id_.end() ? std::nullopt : std::optional(found->second);
}

bool Resources::knows_all(std::string_view type) const {
    return is_in_sound_set(Name(type)) ? has_sound_set_ : has_system_set_;
}

} // namespace mw::build::blood

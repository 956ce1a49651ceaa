#pragma once

#include "base/name.hpp"
#include "inputs.hpp"

#include <unordered_map>

namespace mw::kvxconv {

// Where each input's output goes, such that no input and no other output is replaced.
class Destinations {
public:
    // With an empty `extension`, `output` is the one file. Otherwise it is a folder.
    Destinations(const Inputs& inputs, const Path& output, std::string_view extension);

    // `part`, from 1, is for a file that is split into several.
    Path path_of(std::size_t input, std::size_t part = 0) const;
    // An error finding if that path must not be written.
    Findings check(std::size_t input, std::size_t part = 0) const;

private:
    const Inputs& inputs_;
    std::vector<Path> paths_;
    // Both ignore letter case, as Windows and the engines do.
    std::unordered_multimap<Name, const ArchivedFile*> inputs_by_leaf_;
    std::unordered_map<Name, std::size_t> first_to_want_;
};

} // namespace mw::kvxconv

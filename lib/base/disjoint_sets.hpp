#pragma once

#include <numeric>
#include <vector>

namespace mw {

// The numbers below a count, in sets that can be joined. Each begins in a set of its own.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    // The member that names its set.
    int leader_of(int member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    // The leader of `b` leads both.
    void unite(int a, int b) {
        a = leader_of(a);
        parents_[a] = leader_of(b);
    }

private:
    std::vector<int> parents_;
};

} // namespace mw

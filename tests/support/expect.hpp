#pragma once

#include "base/bytes.hpp"
#include "base/finding.hpp"

#include <gmock/gmock.h>

namespace mw::test {

// For EXPECT_THAT on a callable: it throws an Error whose message holds `text`.
inline auto fails_with(const std::string& text) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(text));
}

inline std::vector<std::string> rules_of(const Findings& findings) {
    std::vector<std::string> names;
    for (const Finding& finding : findings)
        names.emplace_back(finding.rule->name);
    return names;
}

// "wall:12", for each of its objects.
inline std::vector<std::string> objects_of(const Finding& finding) {
    std::vector<std::string> texts;
    for (const Object& object : finding.objects)
        texts.push_back(object.text());
    return texts;
}

inline Bytes copy_of(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

} // namespace mw::test

#include "report/value.hpp"

#include <nlohmann/json.hpp>

namespace mw {
namespace {

using Json = nlohmann::ordered_json;

struct ToLibraryValue {
    Json operator()(const auto& scalar) const { return scalar; }

    Json operator()(const Value::List& items) const {
        Json list = Json::array();
        for (const Value& item : items)
            list.push_back(std::visit(*this, item.data));
        return list;
    }

    Json operator()(const Value::Object& members) const {
        // Keys are unique already; operator[] would search for each and take quadratic time.
        Json::object_t object;
        object.reserve(members.size());
        for (const Member& member : members)
            object.emplace_back(member.key, std::visit(*this, member.value.data));
        return object;
    }
};

} // namespace

std::string to_json(const Value& value) {
    const Json json = std::visit(ToLibraryValue(), value.data);
    return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

} // namespace mw

// Has the C API refuse a misspelt key, and prints why.
#include <spindrift/spindrift.h>

#include <iostream>
#include <string_view>

int main() {
    constexpr std::string_view json = R"({"emitters": [{"birth": {"lifetme": 1}}]})";
    SpindriftEffect* effect = nullptr;
    SpindriftErrors* errors = nullptr;
    const SpindriftResult result =
        spindriftParseEffect(json.data(), json.size(), "a.json", nullptr, nullptr, &effect, &errors);
    std::cout << spindriftErrorsText(errors) << '\n';
    spindriftDestroyErrors(errors);
    return result == SPINDRIFT_OK ? 1 : 0;
}

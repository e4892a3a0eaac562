#include "compiler/shaders/dead_branches.hpp"

#include <algorithm>
#include <charconv>
#include <span>

namespace spindrift {
namespace {

using Tokens = std::span<const Token>;

/// Gives the index after the token at `at`, or after its partner if that token opens a bracket.
std::size_t afterGroup(Tokens tokens, std::size_t at) {
    int depth = 0;
    do {
        const char first = tokens[at++].text.front();
        depth += static_cast<int>(first == '(' || first == '{') - static_cast<int>(first == ')' || first == '}');
    } while (depth > 0);
    return at;
}

/// Finds an operator outside all brackets. Each of its characters is a token.
std::optional<std::size_t> findOperator(Tokens tokens, std::string_view symbol) {
    const auto isCharacter = [](char character, const Token& token) { return token.text.front() == character; };
    for (std::size_t at = 0; at + symbol.size() <= tokens.size(); at = afterGroup(tokens, at)) {
        if (std::equal(symbol.begin(), symbol.end(), &tokens[at], isCharacter)) return at;
    }
    return {};
}

std::optional<int> valueOfToken(std::string_view text, const Constants& constants) {
    if (text == "true" || text == "false") return text == "true";
    if (const auto found = constants.find(text); found != constants.end()) return found->second;
    int number = 0;
    const bool isNumber =
        std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size();
    return isNumber ? std::optional(number) : std::nullopt;
}

/// Works out an expression of constants and the few operators that tests of features use. Any other has no value here.
std::optional<int> valueOfExpression(Tokens tokens, const Constants& constants) {
    if (tokens.empty() || findOperator(tokens, "?")) return {};
    // The operators that bind least come first.
    for (const std::string_view symbol : {"||", "&&", "&", "==", "!=", ">"}) {
        const std::optional<std::size_t> at = findOperator(tokens, symbol);
        if (!at) continue;
        const std::optional<int> a = valueOfExpression(tokens.first(*at), constants);
        const std::optional<int> b = valueOfExpression(tokens.subspan(*at + symbol.size()), constants);
        if (symbol == "||" && (a == 1 || b == 1)) return 1;
        if (symbol == "&&" && (a == 0 || b == 0)) return 0;
        if (!a || !b) return {};
        if (symbol == "==" || symbol == "!=") return (*a == *b) == (symbol == "==");
        return symbol == ">" ? static_cast<int>(*a > *b) : *a & *b;
    }
    if (tokens.size() == 1) return valueOfToken(tokens.front().text, constants);
    if (tokens.front().text == "!") {
        const std::optional<int> operand = valueOfExpression(tokens.subspan(1), constants);
        return operand ? std::optional(1 - *operand) : std::nullopt;
    }
    const bool isBracketed = tokens.front().text == "(" && afterGroup(tokens, 0) == tokens.size();
    return isBracketed ? valueOfExpression(tokens.subspan(1, tokens.size() - 2), constants) : std::nullopt;
}

/// Walks the statements of a function's body.
class Pruner {
public:
    Pruner(Tokens tokens, const Constants& constants)
        : tokens_(tokens), constants_(constants), pruned_(tokens.begin(), tokens.end()) {}

    std::vector<Token> pruneFrom(std::size_t body) && {
        statement(body);
        return std::move(pruned_);
    }

private:
    struct Statement {
        std::size_t end;
        bool returns;  ///< Nothing after it in its block can run.
    };

    Statement statement(std::size_t at) {
        const std::string_view first = tokens_[at].text;
        if (first == "{") return block(at);
        if (first == "if") return branch(at);
        if (first == "for" || first == "while") return {statement(afterGroup(tokens_, at + 1)).end, false};
        while (tokens_[at].text != ";") at = afterGroup(tokens_, at);
        return {at + 1, first == "return"};
    }

    Statement block(std::size_t at) {
        const std::size_t closing = afterGroup(tokens_, at) - 1;
        Statement last{at + 1, false};
        while (last.end < closing && !last.returns) last = statement(last.end);
        erase(last.end, closing);
        return {closing + 1, last.returns};
    }

    Statement branch(std::size_t at) {
        const std::size_t body = afterGroup(tokens_, at + 1);
        const std::optional<int> condition = valueOfExpression(tokens_.subspan(at + 1, body - at - 1), constants_);
        const Statement then = statement(body);
        const bool hasElse = tokens_[then.end].text == "else";
        const Statement otherwise = hasElse ? statement(then.end + 1) : Statement{then.end, false};
        if (!condition) return {otherwise.end, then.returns && otherwise.returns};
        if (*condition == 1) {
            erase(at, body);
            erase(then.end, otherwise.end);
            return {otherwise.end, then.returns};
        }
        erase(at, hasElse ? then.end + 1 : then.end);
        // This may be the body of another statement, which must still have one.
        if (!hasElse) pruned_[at].text = "{}";
        return otherwise;
    }

    void erase(std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) pruned_[i] = {tokens_[i].space, {}};
    }

    Tokens tokens_;
    const Constants& constants_;
    std::vector<Token> pruned_;
};

}  // namespace

std::optional<int> constantValueOf(const Declaration& declaration, const Constants& constants) {
    constexpr std::size_t firstOfValue = 4;
    const Tokens tokens = declaration.tokens;
    if (tokens[0].text != "const" || (tokens[1].text != "bool" && tokens[1].text != "int")) return {};
    return valueOfExpression(tokens.subspan(firstOfValue, tokens.size() - firstOfValue - 1), constants);
}

std::vector<Token> withoutDeadBranches(const Declaration& declaration, const Constants& constants) {
    const std::vector<Token>& tokens = declaration.tokens;
    // Only a function ends with a brace.
    if (tokens.back().text != "}") return tokens;
    return Pruner(tokens, constants).pruneFrom(*findOperator(tokens, "{"));
}

}  // namespace spindrift

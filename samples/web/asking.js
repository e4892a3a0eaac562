/**
 * WebAssembly cannot wait for a file. So `attempt(ask)` is run again and again, until `ask` has had an answer ready for
 * each of its questions, and the last outcome is returned. `lookUp` finds an answer. A string in place of one says why
 * there is none.
 */
export async function withAnswers(attempt, lookUp) {
  const answers = new Map();
  for (;;) {
    const unanswered = new Map();
    const outcome = await attempt((...question) => {
      const key = question.join("\n");
      if (!answers.has(key)) unanswered.set(key, question);
      return answers.get(key) ?? "has not come yet";
    });
    if (unanswered.size === 0) return outcome;
    for (const [key, question] of unanswered) answers.set(key, await lookUp(...question));
  }
}

/**
 * Works out each answer once, since the next keystroke asks for most of the same ones.
 * @template Key, Value
 * @param {(key: Key) => Value} work
 * @returns {(key: Key) => Value}
 */
export function remembering(work) {
  const answers = new Map();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key);
  };
}

import { useEffect, useState } from 'react';

/** What an asynchronous function gives for an input, once it has. A failure is thrown in render. */
export function useAnswer<Input, Answer>(
  ask: (input: Input) => Promise<Answer>,
  input: Input,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();

  useEffect(() => {
    let wanted = true;
    ask(input).then(
      (value) => wanted && setAnswer(value),
      (error: unknown) =>
        setAnswer(() => {
          throw error;
        }),
    );
    return () => {
      wanted = false;
    };
  }, [ask, input]);

  return answer;
}

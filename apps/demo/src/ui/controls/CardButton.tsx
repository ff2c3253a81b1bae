import { useId, type ReactElement, type ReactNode } from 'react';

interface CardButtonProps {
  className: string;
  picture: ReactNode;
  title: string;
  chosen: boolean;
  onClick: () => void;
  /** Describes it, under the title. */
  children: ReactNode;
}

/** One of a list of things to choose from, such as a mode or a lesson. */
export function CardButton({
  className,
  picture,
  title,
  chosen,
  onClick,
  children,
}: CardButtonProps): ReactElement {
  const id = useId();
  return (
    <div className={`card spread ${chosen ? 'chosen' : ''} ${className}`}>
      {picture}
      <div className="lines">
        <button
          type="button"
          className="card-title"
          aria-describedby={id}
          aria-current={chosen}
          onClick={onClick}
        >
          <strong>{title}</strong>
        </button>
        <div id={id} className="note">
          {children}
        </div>
      </div>
    </div>
  );
}

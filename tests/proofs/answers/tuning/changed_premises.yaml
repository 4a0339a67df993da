- part: hw5 1a
  style: quotes the block formula, whose x and y clash with the problem's
  answer: |
    From the lecture notes, if $(x, y)$ is jointly Gaussian with means $a, b$ and covariance $\begin{pmatrix} A & C \\ C^T & B \end{pmatrix}$, then
    $$x \mid y \sim N\left(a + CB^{-1}(y - b),\; A - CB^{-1}C^T\right).$$

    For us the first block is $Y_x$ and the second is $Y_z$, so everything is a scalar: $a = b = 0$, $A = B = s$, and $C = \rho\sqrt{s}\sqrt{s} = \rho s$. Plugging in,

    $$\mathrm{E}[Y_x \mid Y_z = y] = \rho s \cdot s^{-1} y = \rho y$$
    $$\mathrm{Var}(Y_x \mid Y_z = y) = s - (\rho s)^2 s^{-1} = s(1 - \rho^2)$$

    so the label is $N(\rho y, s(1-\rho^2))$.

    With $\rho = 1$ we predict exactly $y$ and have no uncertainty left. As $\rho \to 0$ we get back the prior $N(0, s)$, so the observation is no help.
  right: |-
    s - (\rho s)^2 s^{-1}
  wrong: |-
    s - \rho s^2 s^{-1}
- part: hw5 1a
  style: rescales to unit variance and keeps the same names
  answer: |
    Measure both labels (and the observed value) in units of $\sqrt{s}$. This doesn't change the correlation, and I'll keep the same names and convert back at the end.

    Now $\mathrm{Var}(Y_x) = \mathrm{Var}(Y_z) = 1$ and $\mathrm{Cov}(Y_x, Y_z) = \rho$. Conditioning the joint Gaussian gives a Gaussian with

    $$\mathrm{E}[Y_x \mid Y_z = y] = \frac{\mathrm{Cov}(Y_x, Y_z)}{\mathrm{Var}(Y_z)}\, y = \rho y,$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = 1 - \frac{\rho \cdot \rho}{1} = 1 - \rho^2.$$

    Going back to the original units, the mean and $y$ pick up the same factor, and the variance is multiplied by $s$:

    $$Y_x \mid Y_z = y \sim N\big(\rho y,\ s(1 - \rho^2)\big).$$

    If $\rho = 1$, seeing one label tells us the other exactly (it is $y$). If $\rho \to 0$, the prediction falls back to mean 0 and variance $s$, as if we had seen nothing.
  right: |-
    1 - \frac{\rho \cdot \rho}{1}
  wrong: |-
    1 + \frac{\rho \cdot \rho}{1}
- part: hw5 1a
  style: solves for a coefficient that makes the residual independent
  answer: |
    The covariance is $\rho s$. Write $Y_x = aY_z + \varepsilon$, and choose the number $a$ so that the leftover is uncorrelated with $Y_z$:

    $$\mathrm{Cov}(Y_x - aY_z, Y_z) = 0$$
    $$\rho s - as = 0$$
    $$a = \rho$$

    The leftover and $Y_z$ are jointly Gaussian, so uncorrelated means independent. It has mean zero, and

    $$\mathrm{Var}(\varepsilon) = s - 2a\rho s + a^2 s = s - \rho^2 s.$$

    Observing $Y_z$ doesn't affect $\varepsilon$, so given the observation $Y_x = \rho y + \varepsilon$, which is $N(\rho y, (1-\rho^2)s)$.

    **$\rho = 1$:** $\mathrm{Var}(\varepsilon) = 0$ and $Y_x = y$. Perfect prediction.

    **$\rho \to 0$:** the distribution tends to $N(0, s)$, the prior. We learn nothing from $y$.
  right: |-
    s - 2a\rho s + a^2 s
  wrong: |-
    s - a\rho s + a^2 s
- part: hw5 1a
  style: densities, x reused for the label's value
  answer: |
    I'll write $x$ for the value taken by the unknown label, since the inputs play no role here. Take $|\rho| < 1$ for now. The covariance matrix has $s$ on the diagonal and $\rho s$ off it, so

    $$p(x, y) = \frac{1}{2\pi s\sqrt{1-\rho^2}} \exp\left(-\frac{x^2 - 2\rho xy + y^2}{2s(1-\rho^2)}\right), \qquad p(y) = \frac{1}{\sqrt{2\pi s}}\exp\left(-\frac{y^2}{2s}\right).$$

    Complete the square:
    $$x^2 - 2\rho xy + y^2 = (x - \rho y)^2 + (1 - \rho^2)y^2.$$

    The second piece cancels against the exponential in $p(y)$ when we divide, leaving
    $$p(x \mid y) = \frac{1}{\sqrt{2\pi s(1-\rho^2)}}\exp\left(-\frac{(x-\rho y)^2}{2s(1-\rho^2)}\right),$$
    the density of $N(\rho y, s(1-\rho^2))$.

    At $\rho = 1$ (taking the limit) this collapses to a spike at $x = y$, so we know the label for certain. As $\rho \to 0$, $p(x \mid y) = p(x)$ in the limit: the labels are independent and we just predict with the prior $N(0,s)$.
  right: |-
    + (1 - \rho^2)y^2
  wrong: |-
    + (1 - \rho)^2y^2
- part: hw5 1a
  style: GP regression formulas, special cases under headings
  answer: |
    The noise-free GP posterior is Gaussian with $\mu = k_*^T K^{-1} y$ and $\sigma^2 = k_{**} - k_*^T K^{-1} k_*$. We have a single training point, so $K = s$, $k_{**} = s$ and $k_* = \mathrm{Cov}(Y_x, Y_z) = \rho s$. Then

    $$\mu = \frac{\rho s}{s}\, y = \rho y, \qquad \sigma^2 = s - \frac{\rho^2 s^2}{s} = s(1-\rho)(1+\rho).$$

    So $Y_x \mid Y_z = y \sim N(\rho y, s(1 - \rho^2))$.

    #### Perfect correlation

    $\mu = y$ and $\sigma^2 = 0$. The GP copies the observed label and is completely sure of it.

    #### Correlation gone to zero

    $\mu = 0$ and $\sigma^2 = s$. That's the prior again, which is what happens far away from the data with an RBF kernel.
  right: |-
    s(1-\rho)(1+\rho)
  wrong: |-
    s(1-\rho)(1-\rho)
- part: hw5 1a
  style: precision matrix, finds the mean as the mode
  answer: |
    For $\rho \ne \pm 1$,
    $$\Sigma = s\begin{pmatrix} 1 & \rho \\ \rho & 1 \end{pmatrix}, \qquad \Lambda = \Sigma^{-1} = \frac{1}{s(1-\rho^2)}\begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix}.$$

    With the second label fixed at $y$, the log density of the first at a value $t$ is, dropping terms without $t$,
    $$\ell(t) = -\tfrac12 \Lambda_{11} t^2 - \Lambda_{12}\, t y.$$
    It's a concave quadratic, so the conditional is Gaussian. A Gaussian's mean is at its peak:
    $$\ell'(t) = -\Lambda_{11} t - \Lambda_{12} y = 0 \quad\Rightarrow\quad t = -\frac{\Lambda_{12}}{\Lambda_{11}} y = \rho y.$$
    Its variance comes from the curvature, $-1/\ell'' = 1/\Lambda_{11} = s(1-\rho^2)$.

    Answer: $N(\rho y, s(1-\rho^2))$. Letting $\rho$ go to 1, the variance vanishes and $Y_x = y$, so one label determines the other. Letting $\rho \to 0$ gives $N(0, s)$, so the prediction ignores the observation.
  right: |-
    t = -\frac{\Lambda_{12}}{\Lambda_{11}} y
  wrong: |-
    t = -\frac{\Lambda_{11}}{\Lambda_{12}} y

- part: hw5 1c
  style: names two kernel values in words
  answer: |
    Fix $x$. Call the base kernel's value between $x$ and itself $a$, and its value between $x$ and its mirror image $b$ (the order doesn't matter, by symmetry). The assumption lets us move a minus sign across, so $k(-x,-x) = k(x,x) = a$ too.

    - $\mathrm{Var}(Y_x) = k(x,x) + k(-x,x) = a + b$
    - $\mathrm{Var}(Y_{-x}) = k(-x,-x) + k(x,-x) = a + b$
    - $\mathrm{Cov}(Y_x, Y_{-x}) = k(x,-x) + k(-x,-x) = b + a$

    So, as long as the variance isn't zero,
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{a+b}{\sqrt{(a+b)(a+b)}} = 1.$$

    By 1a, two zero-mean labels with equal variance and correlation 1 are equal. This stays true after conditioning on the data, so $m(x) = m(-x)$: the predictive mean is an even function.
  right: |-
    \frac{a+b}{\sqrt{(a+b)(a+b)}}
  wrong: |-
    \frac{a+b}{(a+b)(a+b)}
- part: hw5 1c
  style: sets z = -x in words and keeps writing z
  answer: |
    Throughout this paragraph $z$ is the reflection of $x$. Then
    $$\mathrm{Cov}(Y_x, Y_z) = k(x,z) + k(-x,z) = k(x,z) + k(z,z),$$
    $$\mathrm{Var}(Y_z) = k(z,z) + k(-z,z) = k(z,z) + k(x,z),$$
    $$\mathrm{Var}(Y_x) = k(x,x) + k(z,x).$$
    The assumption gives $k(z,z) = k(-x,z) = k(x,-z) = k(x,x)$, and symmetry gives $k(z,x) = k(x,z)$. So all three are the same number $s$ (positive, or the correlation isn't defined), and $\mathrm{Corr}(Y_x, Y_z) = s/\sqrt{s^2} = 1$.

    For the mean, $m(x) = \sum_i \alpha_i k_s(x, x_i)$ where the $\alpha_i$ depend only on the training data. Negating $x$ just swaps the two terms of $k_s$, so $m(-x) = m(x)$. The curve is symmetric about the vertical axis.
  right: |-
    k(z,z) + k(-z,z)
  wrong: |-
    k(z,z) + k(-z,-z)
- part: hw5 1c
  style: quotes Corr(X, Y), then variance of the difference
  answer: |
    First, $k_s(-x, z) = k(-x,z) + k(x,z) = k_s(x,z)$ for every $z$. Since $k_s$ is a kernel it is symmetric, so signs don't matter in the second slot either. Hence
    $$\mathrm{Var}(Y_x - Y_{-x}) = k_s(x,x) - 2k_s(x,-x) + k_s(-x,-x) = 0.$$
    The difference also has mean 0, so $Y_x = Y_{-x}$ with probability one.

    Recall that $\mathrm{Corr}(X, Y) = \mathrm{Cov}(X,Y)/(\sigma_X\sigma_Y)$. Our two variables are one and the same, so
    $$\mathrm{Corr}(X,Y) = \frac{\mathrm{Var}(X)}{\sigma_X^2} = 1,$$
    with $X = Y_x$ and $Y = Y_{-x}$.

    Taking expectations given the training set, $m(x) = \mathrm{E}[Y_x \mid \text{data}] = \mathrm{E}[Y_{-x} \mid \text{data}] = m(-x)$. The mean is even, whether or not the data look symmetric.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)
- part: hw5 1c
  style: normalises the kernel at the point
  answer: |
    Multiplying the kernel by a positive constant changes no correlation. So fix $x$ (with nonzero variance) and scale $k$ so that $Y_x$ has unit variance:
    $$k(x,x) + k(-x,x) = 1.$$

    Using $k(-x,z) = k(x,-z)$ with $z = -x$ we get $k(-x,-x) = k(x,x)$. Together with symmetry,

    $$\begin{aligned}
    \mathrm{Var}(Y_{-x}) &= k(-x,-x) + k(x,-x) = k(x,x) + k(-x,x) = 1, \\
    \mathrm{Cov}(Y_x, Y_{-x}) &= k_s(x,-x) = k(x,-x) + k(-x,-x) = 1.
    \end{aligned}$$

    Both standard deviations are 1, so $\mathrm{Corr}(Y_x, Y_{-x}) = \mathrm{Cov}(Y_x, Y_{-x}) = 1$.

    The labels have the same mean and variance and are perfectly correlated, so they're always equal. Observing a point is as good as observing its mirror image, and the predictive mean satisfies $m(-x) = m(x)$.
  right: |-
    k_s(x,-x) = k(x,-x) + k(-x,-x)
  wrong: |-
    k_s(x,-x) = k(x,-x) + k(-x,x)
- part: hw5 1c
  style: general proof, then a stationary example with one-argument k
  answer: |
    **Proof.** By the assumption, $k(-x,-x) = k(x,x)$, and by symmetry $k(x,-x) = k(-x,x)$. So

    $$\mathrm{Corr}(Y_x,Y_{-x}) = \frac{k(x,-x) + k(-x,-x)}{\sqrt{k(x,x) + k(-x,x)}\,\sqrt{k(-x,-x) + k(x,-x)}} = \frac{k(x,x) + k(x,-x)}{k(x,x) + k(x,-x)} = 1.$$

    **Check for a stationary kernel.** Write it as a function of the difference of its inputs.

    Then $k_s(x,z) = k(x-z) + k(x+z)$, and the covariance and both variances come out as $k(0) + k(2x)$, which agrees.

    **Shape.** Back in general, let $v(x)$ be the vector of $k_s$ between $x$ and the training inputs. Negating $x$ swaps the two terms in each entry, so
    $$m(-x) = v(-x)^T K^{-1} y = v(x)^T K^{-1} y = m(x).$$
    The left half of the plot is the mirror image of the right half.
  right: |-
    k(x-z) + k(x+z)
  wrong: |-
    k(x-z) + k(z-x)
- part: hw5 1c
  style: builds the process from a base GP f
  answer: |
    Let $f$ be a zero-mean GP with the base kernel and put $g(x) = (f(x) + f(-x))/\sqrt2$. Then $g$ is a zero-mean GP, and

    $$\mathrm{Cov}(g(x), g(z)) = \tfrac12\left[k(x,z) + k(x,-z) + k(-x,z) + k(-x,-z)\right].$$

    The middle two terms are equal by assumption, and so are the outer two (apply the assumption with $-z$ for $z$). So this is $k_s(x,z)$. A zero-mean GP is determined by its kernel, so we may as well take $Y_x = g(x)$.

    But $g$ is even by construction, so
    $$\mathrm{Cov}(Y_x, Y_{-x}) = \mathrm{Var}(Y_x) = \mathrm{Var}(Y_{-x})$$
    and the correlation is 1.

    Every function drawn from the prior is even, so every function drawn from the posterior is too, and so is their average: $m(x) = m(-x)$.
  right: |-
    \tfrac12\left[k(x,z)
  wrong: |-
    \tfrac{1}{\sqrt2}\left[k(x,z)

- part: hw5 2a
  style: sets the derivative to zero and solves line by line
  answer: |
    $T_L$ appears only in the first sum and $T_R$ only in the second, so each side can be minimised alone. Let $f(T) = \sum w_i (y_i - T)^2$. Then
    $$f'(T) = -2\sum w_i (y_i - T).$$

    Look for a stationary point.

    $$\sum w_i (y_i - T) = 0$$
    $$\sum w_i y_i = T \sum w_i$$
    $$T = \frac{\sum w_i y_i}{\sum w_i}$$

    Since $f''(T) = 2\sum w_i > 0$ everywhere, $f$ is strictly convex and this is its unique global minimum. So
    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$
  right: |-
    f'(T) = -2\sum
  wrong: |-
    f'(T) = 2\sum
- part: hw5 2a
  style: weights normalised to sum to one, same letter
  answer: |
    The two sides don't interact, so consider one. Dividing all its weights by their total only multiplies its loss by a positive constant, so WLOG they add up to one.

    Let $\mu = \sum w_i y_i$. Then

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i y_i^2 - 2T\mu + T^2 \\
    &= (T - \mu)^2 + \sum w_i y_i^2 - \mu^2.
    \end{aligned}$$

    Only the first term depends on $T$. It is zero at $T = \mu$ and positive anywhere else, so the best value is $T = \sum w_i y_i$.

    Undoing the normalisation, $T_L = \sum_L w_i y_i / \sum_L w_i$ and $T_R = \sum_R w_i y_i / \sum_R w_i$, the weighted mean of each side.
  right: |-
    \sum w_i y_i^2 - \mu^2
  wrong: |-
    \sum w_i y_i^2 + \mu^2
- part: hw5 2a
  style: T is the claimed optimum, perturbs it
  answer: |
    **Claim:** each side should predict the weighted average of its own labels.

    The loss is a sum of two independent pieces, so take one side, and from here on let $T$ be that weighted average, $\sum w_i y_i / \sum w_i$.

    The weighted residuals cancel:
    $$\sum w_i (y_i - T) = \sum w_i y_i - T\sum w_i = 0.$$

    Any other prediction is $T + \delta$ for some $\delta \neq 0$, and its loss is
    $$\sum w_i (y_i - T - \delta)^2 = \sum w_i (y_i - T)^2 - 2\delta \sum w_i (y_i - T) + \delta^2 \sum w_i = \sum w_i (y_i - T)^2 + \delta^2 \sum w_i.$$

    The weights are positive, so this is strictly more than the loss of $T$. Applying it to $L$ gives $T_L$ and applying it to $R$ gives $T_R$. $\blacksquare$
  right: |-
    = \sum w_i (y_i - T)^2 + \delta^2 \sum w_i.
  wrong: |-
    = \sum w_i (y_i - T)^2 + \delta \sum w_i.
- part: hw5 2a
  style: school parabola formula with clashing x and y
  answer: |
    A parabola $y = ax^2 + bx + c$ with $a > 0$ has its lowest point at $x = -b/(2a)$.

    Expanding the left side's loss,
    $$\sum_{i\in L} w_i (y_i - T_L)^2 = \Big(\sum_{i\in L} w_i\Big) T_L^2 - 2\Big(\sum_{i\in L} w_i y_i\Big) T_L + \sum_{i\in L} w_i y_i^2,$$
    which is such a parabola in $T_L$, and it opens upward because the weights are positive. So the minimum is at
    $$T_L = -\frac{b}{2a} = \frac{2\sum_{i\in L} w_i y_i}{2\sum_{i\in L} w_i} = \frac{\sum_{i\in L} w_i y_i}{\sum_{i\in L} w_i}.$$

    The right side is identical with $R$ for $L$: $T_R = \sum_{i \in R} w_i y_i / \sum_{i \in R} w_i$. Neither choice affects the other sum, so together they minimise the total.
  right: |-
    T_L + \sum_{i\in L} w_i y_i^2
  wrong: |-
    T_L + \sum_{i\in L} w_i^2 y_i^2
- part: hw5 2a
  style: weighted least squares, X and W reused
  answer: |
    One side is a weighted least squares problem. In general $(y - X\beta)^T W (y - X\beta)$, with $W$ the diagonal matrix of weights, has gradient $-2X^TW(y - X\beta)$ and Hessian $2X^TWX$. When the Hessian is positive definite, the unique minimiser is given by the normal equations
    $$X^T W X \beta = X^T W y.$$

    We are fitting only an intercept, so $X$ is a column of ones (not the features $x_i$) and $\beta = T$. Then
    $$X^T W X = \sum w_i, \qquad X^T W y = \sum w_i y_i.$$
    The first is positive, so the condition on the Hessian holds, and
    $$T = (X^TWX)^{-1}X^TWy = \frac{\sum w_i y_i}{\sum w_i}.$$

    The sides share no parameters, so $T_L$ is this with sums over $L$ and $T_R$ is this with sums over $R$.
  right: |-
    X^T W X = \sum w_i,
  wrong: |-
    X^T W X = \sum w_i^2,
- part: hw5 2a
  style: gradient and Hessian, L is both the loss and the set
  answer: |
    Call the total loss $L(T_L, T_R)$. Its partial derivatives are

    $$\frac{\partial L}{\partial T_L} = 2\sum_{i \in L} w_i (T_L - y_i), \qquad \frac{\partial L}{\partial T_R} = 2\sum_{i \in R} w_i (T_R - y_i).$$

    The Hessian is diagonal with entries $2W_L$ and $2W_R$, twice the total weight on each side. Both are positive, so the loss is strictly convex and a point where the gradient vanishes is the global minimum.

    *At that point:*

    $$W_L T_L = \sum_{i \in L} w_i y_i, \qquad W_R T_R = \sum_{i \in R} w_i y_i,$$

    and so $T_L = \frac{1}{W_L}\sum_{i \in L} w_i y_i$ and $T_R = \frac{1}{W_R}\sum_{i \in R} w_i y_i$.
  right: |-
    2\sum_{i \in R} w_i (T_R - y_i)
  wrong: |-
    2\sum_{i \in L} w_i (T_R - y_i)

- part: hw5 2c
  style: T silently stays at its optimum after the first line
  answer: |
    By 2a a side predicts its weighted mean, which in the new notation is $P/W$.

    $$\begin{aligned}
    \text{loss} &= \sum w_i (y_i - T)^2 \\
    &= \sum w_i y_i^2 - 2T\sum w_i y_i + T^2 \sum w_i \\
    &= Q - 2TP + T^2 W \\
    &= Q - \frac{2P^2}{W} + \frac{P^2}{W} \\
    &= Q - \frac{P^2}{W}
    \end{aligned}$$

    The division is fine because the side isn't empty, so $W > 0$.
  right: |-
    \frac{2P^2}{W} + \frac{P^2}{W}
  wrong: |-
    \frac{2P^2}{W} + \frac{P^2}{W^2}
- part: hw5 2c
  style: uses the first-order condition to drop a term
  answer: |
    Everything below is at the best $T$, where the derivative from 2a vanishes. That says $\sum w_i (y_i - T) = 0$, or $P = TW$.

    Split off one factor of the square:
    $$\sum w_i (y_i - T)^2 = \sum w_i (y_i - T) y_i - T\sum w_i (y_i - T).$$

    The last sum drops out, so
    $$\sum w_i (y_i - T)^2 = \sum w_i y_i^2 - T \sum w_i y_i = Q - TP = Q - P^2/W.$$

    For a whole cut the loss is $Q_L - P_L^2/W_L + Q_R - P_R^2/W_R$.
  right: |-
    = Q - TP =
  wrong: |-
    = Q - TW =
- part: hw5 2c
  style: variance identity, weights as probabilities
  answer: |
    Pick a point of the side at random, with probability proportional to its weight, and let $X$ be its label. Then $\mathrm{E}[X] = P/W$ and $\mathrm{E}[X^2] = Q/W$.

    The side predicts the mean of $X$ (part 2a), so
    $$\sum w_i (y_i - T)^2 = W\,\mathrm{E}[(X - T)^2] = W\,\mathrm{Var}(X).$$

    Using $\mathrm{Var}(X) = \mathrm{E}[X^2] - \mathrm{E}[X]^2$, the loss is
    $$W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right) = Q - \frac{P^2}{W}.$$
  right: |-
    = W\,\mathrm{Var}(X)
  wrong: |-
    = \mathrm{Var}(X)
- part: hw5 2c
  style: does total weight one first, then rescales
  answer: |
    **Step 1: a side whose total weight is one.**

    Here 2a gives $T = P$, and
    $$\sum w_i (y_i - T)^2 = Q - 2P \cdot P + P^2 = Q - P^2.$$

    **Step 2: any side.**

    Divide each weight by $W$ (which is positive). The best $T$ stays the same, $P$ becomes $P/W$, $Q$ becomes $Q/W$, and the loss is divided by $W$ too. Step 1 applies to the new weights, so
    $$\frac{\text{loss}}{W} = \frac{Q}{W} - \left(\frac{P}{W}\right)^2,$$
    that is, $\text{loss} = Q - P^2/W$.
  right: |-
    Q - 2P \cdot P + P^2
  wrong: |-
    Q - 2P \cdot P - P^2
- part: hw5 2c
  style: vertex value of a quadratic, L for loss with and without argument
  answer: |
    As a function of the prediction, a side's loss is
    $$L(T) = \sum w_i (y_i^2 - 2y_i T + T^2) = WT^2 - 2PT + Q.$$

    Any quadratic can be written $ax^2 + bx + c = a\left(x + \frac{b}{2a}\right)^2 + c - \frac{b^2}{4a}$. Here $a = W > 0$, $b = -2P$, $c = Q$, and the tree chooses the prediction that kills the square. What's left is

    $$L = c - \frac{b^2}{4a} = Q - \frac{4P^2}{4W} = Q - \frac{P^2}{W}.$$

    Sanity check with just one point on the side: $Q = wy^2$ and $P^2/W = w^2y^2/w = wy^2$, so $L = 0$, as it should be.
  right: |-
    Q - \frac{4P^2}{4W}
  wrong: |-
    Q - \frac{2P^2}{4W}
- part: hw5 2c
  style: Pythagoras in a weighted inner product
  answer: |
    Use the inner product $\langle u, v\rangle = \sum w_i u_i v_i$ on the side's points, and write $1$ for the all-ones vector. Then $\|1\|^2 = W$, $\langle y, 1\rangle = P$ and $\|y\|^2 = Q$.

    The loss is the squared distance from $y$ to the vector of predictions $\hat y$. In 2a we picked the closest constant vector, so $\hat y$ is the orthogonal projection of $y$ on $1$, and
    $$\|\hat y\|^2 = \frac{\langle y, 1\rangle^2}{\|1\|^2} = \frac{P^2}{W}.$$

    The residual is orthogonal to the projection, so by Pythagoras $\|y\|^2 = \|\hat y\|^2 + \|y - \hat y\|^2$. Therefore
    $$\text{loss} = \|y - \hat y\|^2 = Q - \frac{P^2}{W}.$$
  right: |-
    \frac{\langle y, 1\rangle^2}{\|1\|^2}
  wrong: |-
    \frac{\langle y, 1\rangle^2}{\|1\|}

- part: hw1 1d
  style: by rows, sum over mistakes said in words
  answer: |
    **Scheme.** Set $p'_i = c(y_i)p_i / W$ with $W = \sum_j c(y_j) p_j$. Draw a large sample of rows with these probabilities, call `learn` on it, and return the result.

    **Proof.** Fix a classifier $h$. In the next line the sums run only over the rows that $h$ gets wrong.

    $$\mathrm{err}_{D'}(h) = \sum p'_i = \frac{1}{W}\sum c(y_i) p_i = \frac{\rho(h)}{W}.$$

    $W$ is positive and is the same for every classifier, so the two losses rank classifiers in the same order and have the same minimiser. The black box minimises the error on the sample, which converges to $\mathrm{err}_{D'}$ as the sample grows (uniformly, since there are only finitely many ways to label the table). So with enough samples it returns a classifier with the least $\rho$, with probability as near 1 as we like.
  right: |-
    \frac{1}{W}\sum c(y_i) p_i
  wrong: |-
    \frac{1}{W}\sum c(y_i) p'_i
- part: hw1 1d
  style: rejection sampling, solves for the normaliser
  answer: |
    Draw examples from $D$. Keep every positive, and keep each negative with probability 0.1. Run `learn` on a large set of kept examples.

    An example is kept with probability $c(y)$, so the kept ones follow $D'(x,y) = \alpha\, c(y) D(x,y)$ for some constant $\alpha$. Probabilities have to add up to one:
    $$\alpha \sum_{x,y} c(y) D(x,y) = 1$$
    $$\alpha = \frac{1}{\Pr_D(y = 1) + 0.1\Pr_D(y = 0)} = \frac1W.$$

    Then for any $h$,
    $$\mathrm{err}_{D'}(h) = \sum_{x,y} \alpha\, c(y) D(x,y)\, 1(h(x) \ne y) = \alpha\rho(h).$$

    With a sample big enough to stand in for $D'$, the box returns an $h^*$ with $\mathrm{err}_{D'}(h^*) \le \mathrm{err}_{D'}(h)$ for all $h$. Dividing by $\alpha > 0$ gives $\rho(h^*) \le \rho(h)$ for all $h$.
  right: |-
    \Pr_D(y = 1) + 0.1\Pr_D(y = 0)
  wrong: |-
    \Pr_D(y = 0) + 0.1\Pr_D(y = 1)
- part: hw1 1d
  style: rescales the costs so that W = 1
  answer: |
    Multiplying both costs by the same positive number multiplies every classifier's loss by that number, so it doesn't change which is best. I'll therefore divide the costs by their mean under $D$, and keep calling them $c$ and the loss $\rho$.

    Now $\sum_i p_i c(y_i) = 1$, so $p'_i = p_i c(y_i)$ is already a distribution (it's the $D'$ from 1b), and

    $$\rho(h) = \sum_i p_i c(y_i) 1(h(x_i) \ne y_i) = \sum_i p'_i 1(h(x_i) \ne y_i) = \mathrm{err}_{D'}(h).$$

    The scheme is to sample many rows from $D'$ as in 1c and give them to `learn`. It minimises the sample error, which for a large sample is the error under $D'$, which is the rescaled loss. So its output minimises the original loss too, up to sampling error that vanishes as the sample grows.
  right: |-
    \sum_i p'_i 1(h(x_i) \ne y_i)
  wrong: |-
    \sum_i p'_i 1(h(x_i) = y_i)
- part: hw1 1d
  style: false positives and negatives defined in words, contradiction
  answer: |
    Let FN and FP be the probabilities under $D$ that the classifier makes a false negative and a false positive, so that $\rho = FN + 0.1\,FP$.

    My scheme: leave the probability of each positive row alone, shrink each negative row's by a factor of ten, divide by the new total $W$, sample a big training set from this $D'$, and call the black box. I assume the set is large enough that the least sample error means the least $D'$ error.

    False negatives happen only on positive rows and false positives only on negative rows, so
    $$\mathrm{err}_{D'} = \frac{FN}{W} + \frac{FP}{10W} = \frac{\rho}{W}.$$

    Let $h$ be what the box returns, and suppose some $g$ had $\rho(g) < \rho(h)$. Then
    $$\mathrm{err}_{D'}(h) - \mathrm{err}_{D'}(g) = \frac{\rho(h) - \rho(g)}{W} > 0,$$
    so $g$ has less plain error than $h$, contradicting what the box does.
  right: |-
    \frac{FP}{10W}
  wrong: |-
    \frac{10\,FP}{W}
- part: hw1 1d
  style: quotes importance sampling with clashing p and x
  answer: |
    This is importance sampling. The general identity is
    $$\mathrm{E}_{x \sim p}[f(x)] = \mathrm{E}_{x \sim q}\left[\frac{p(x)}{q(x)} f(x)\right].$$
    Take $p = D$ and $q = D'$, where $D'(x,y) = c(y)D(x,y)/W$ and $W = \mathrm{E}_D[c(y)]$. On rows with nonzero probability the ratio is $p/q = W/c(y)$, so

    $$\rho(h) = \mathrm{E}_{D'}\left[\frac{W}{c(y)}\, c(y)\, 1(h(x) \ne y)\right] = W\,\mathrm{err}_{D'}(h).$$

    Because $W > 0$ doesn't depend on $h$, $\arg\min_h \rho(h) = \arg\min_h \mathrm{err}_{D'}(h)$.

    So: (1) compute $D'$, (2) draw $n$ examples from it, (3) return `learn(X, y)`. By the law of large numbers the sample error of each of the finitely many labellings of the table tends to its $D'$ error, so for large $n$ the output minimises $\rho$ with high probability.
  right: |-
    \frac{p(x)}{q(x)} f(x)
  wrong: |-
    \frac{q(x)}{p(x)} f(x)
- part: hw1 1d
  style: counts of rows, equalities that hold in the limit
  answer: |
    1. Reweight the table: $p'_i = p_i c(y_i)/W$, where $W$ is whatever makes these sum to 1.
    2. Sample $n$ rows from it with replacement. Say row $i$ comes up $n_i$ times.
    3. Output $\hat h$ = `learn(X, y)` on that sample.

    The box minimises $\hat e(h) = \frac1n\sum_i n_i\, 1(h(x_i) \ne y_i)$.

    **In the limit of infinitely many samples**

    Frequencies are probabilities, $n_i/n = p'_i$. So for every $h$,
    $$\hat e(h) = \sum_i \frac{p_i c(y_i)}{W}\, 1(h(x_i) \ne y_i) = \frac{\rho(h)}{W},$$
    and therefore
    $$\rho(\hat h) = W \hat e(\hat h) = W\min_h \hat e(h) = \min_h \rho(h),$$
    where the last step uses that $W$ is a positive constant. With a finite sample this holds up to sampling noise.
  right: |-
    \rho(\hat h) = W \hat e(\hat h)
  wrong: |-
    \rho(\hat h) = \hat e(\hat h)/W

- part: hw1 3
  style: drops the conditioning after saying so
  answer: |
    Fix $x$. To save writing, every expectation below is conditional on $X = x$.

    Let $\mu = \mathrm{E}[Y]$. For any guess $g$,
    $$\begin{aligned}
    \mathrm{E}[(Y-g)^2] &= \mathrm{E}[(Y - \mu + \mu - g)^2] \\
    &= \mathrm{E}[(Y-\mu)^2] + 2(\mu - g)\mathrm{E}[Y - \mu] + (\mu - g)^2 \\
    &= \mathrm{Var}(Y) + (\mu - g)^2,
    \end{aligned}$$
    since $\mathrm{E}[Y - \mu] = 0$. The variance doesn't depend on the guess, and the square is positive unless $g = \mu$. So the best guess is the conditional mean $\mathrm{E}[Y \mid x]$, and every other guess is strictly worse.
  right: |-
    \mathrm{Var}(Y) + (\mu - g)^2
  wrong: |-
    \mathrm{Var}(Y) - (\mu - g)^2
- part: hw1 3
  style: calculus with sums, equation being solved
  answer: |
    Given $x$, the loss is $\ell(g) = \sum_y p(y \mid x)(y - g)^2$, and so
    $$\ell'(g) = \sum_y p(y \mid x)\, 2(g - y) = 2g - 2\sum_y y\, p(y \mid x),$$
    as the probabilities sum to one. For a minimum we need this to vanish.

    $$2g = 2\sum_y y\, p(y \mid x)$$
    $$g = \mathrm{E}[Y \mid x]$$

    Also $\ell''(g) = 2 > 0$ for all $g$, so the loss is strictly convex and its only stationary point is the global minimum. No other guess does as well as the conditional mean.
  right: |-
    2g - 2\sum_y y\, p(y \mid x)
  wrong: |-
    2g - 2\sum_y y\, p(x, y)
- part: hw1 3
  style: quotes the variance identity with X as a dummy
  answer: |
    For any random variable, $\mathrm{E}[X^2] = \mathrm{Var}(X) + \mathrm{E}[X]^2$. Apply this to the error $Y - g$, under the conditional distribution given $x$:

    $$\mathrm{E}[(Y-g)^2 \mid x] = \mathrm{Var}(Y - g \mid x) + \big(\mathrm{E}[Y - g \mid x]\big)^2 = \mathrm{Var}(Y \mid x) + \big(\mathrm{E}[Y \mid x] - g\big)^2,$$

    because subtracting a constant doesn't change a variance. We can't do anything about the first term. The second is never negative, and is zero exactly when $g = \mathrm{E}[Y \mid x]$, so that is the unique best guess.

    With this guess, $\mathrm{E}[(Y-g)^2 \mid x] = \mathrm{Var}(Y \mid x)$.
  right: |-
    \big(\mathrm{E}[Y \mid x] - g\big)^2
  wrong: |-
    \big(\mathrm{E}[Y \mid x]^2 - g^2\big)
- part: hw1 3
  style: centres the label, same letters
  answer: |
    Fix $x$. Subtracting the same number from the label and the guess leaves $Y - g$ unchanged. So subtract the conditional mean from both, and keep the names $Y$ and $g$ for the shifted versions.

    Now $\mathrm{E}[Y \mid x] = 0$, and
    $$\mathrm{E}[(Y - g)^2 \mid x] = \mathrm{E}[Y^2 \mid x] - 2g\,\mathrm{E}[Y \mid x] + g^2 = \mathrm{E}[Y^2 \mid x] + g^2.$$

    This is smallest at $g = 0$ and strictly larger for any other $g$.

    Shifting back, a guess of zero is a guess of the conditional mean, so in the original variables the best guess is $g(x) = \mathrm{E}[Y \mid x] = \sum_y y\,p(y \mid x)$.
  right: |-
    = \mathrm{E}[Y^2 \mid x] + g^2.
  wrong: |-
    = \mathrm{E}[Y \mid x]^2 + g^2.
- part: hw1 3
  style: g is the optimum and h a rival, difference of squares
  answer: |
    I claim that the best guess is the mean of $Y$ given $x$. Call it $g$, and let $h$ be any rival guess.

    By $a^2 - b^2 = (a-b)(a+b)$,
    $$(Y-h)^2 - (Y-g)^2 = (g - h)(2Y - g - h).$$

    Take expectations given $x$. Both guesses are constants then, so
    $$\mathrm{E}[(Y-h)^2 \mid x] - \mathrm{E}[(Y-g)^2 \mid x] = (g-h)(2g - g - h) = (g-h)^2 \ge 0.$$

    So the rival never has less loss, and ties only if it's the same guess. This is true for each $x$, so averaging over $x$ shows that $g(x) = \mathrm{E}[Y \mid x]$ has the least overall loss too.
  right: |-
    (g - h)(2Y - g - h)
  wrong: |-
    (g - h)(2Y - g + h)
- part: hw1 3
  style: completes the square with joint probabilities as weights
  answer: |
    The overall loss is
    $$\mathrm{E}[(Y - g(X))^2] = \sum_x \sum_y p(x,y)(y - g(x))^2.$$
    Each $g(x)$ appears in only one inner sum, so we can minimise these one at a time. Fix an $x$ that has positive probability, write $g$ for $g(x)$, and let $A$, $B$, $C$ be the sums over $y$ of $p(x,y)$ times $1$, $y$ and $y^2$ respectively. The inner sum is

    $$Ag^2 - 2Bg + C = A\left(g - \frac BA\right)^2 + C - \frac{B^2}{A}.$$

    Since $A = p(x) > 0$, this is least when the bracket vanishes, and only then:

    $$g = \frac BA = \sum_y y\,\frac{p(x,y)}{p(x)} = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x].$$

    Any other guess makes the square positive, so it has more loss.
  right: |-
    C - \frac{B^2}{A}
  wrong: |-
    C - \frac{B^2}{A^2}
